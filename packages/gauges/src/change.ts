import { ownership } from "@flywheel-factory/brief";
import { type Code, type Func, type Language, type Node, parse } from "@flywheel-factory/ecosystems";
import { type Repository, readObject } from "@flywheel-factory/workcell";
import type { Entry } from "@flywheel-factory/workcell/internal";
import { type Edit, listEdits } from "./yardsticks/git/edits.js";
import { isBesideProduct, isDoc } from "./yardsticks/languages/common.js";
import { languageOf } from "./yardsticks/languages/languages.js";
import { type Survey, surveyGates, type YardstickQuestion } from "./yardsticks/survey.js";

/** A file that is larger is not read. */
const LARGEST_TEXT = 4 * 2 ** 20;

/** A unit's work, and how it is measured. */
export interface ChangeQuestion extends YardstickQuestion {
  /** The paths that any unit may change, written like owns. */
  readonly shared?: readonly string[];
}

/** A file's syntax, where flywheel has a grammar for it. */
export interface Parsed {
  readonly code: Code;
  readonly root: Node;
  readonly functions: readonly Func[];
}

/** A name without its class or the like: `next` of `Parser.next`. */
export const ownName = (name: string): string => name.replace(/.*\./, "");

/** One side of a changed file. */
export interface Version {
  readonly size: number;
  /** Undefined if it is binary, or too large to read. */
  readonly text?: string;
  parsed(): Parsed | undefined;
}

/** One path that the work changed. A rename is two: the deletion names where the file went. */
export interface ChangedFile extends Edit {
  /** `product` is source in a known language that is no test, harness, example or the like. */
  readonly role: "product" | "test" | "fixture" | "harness" | "doc" | "other";
  readonly language?: Language;
  readonly isShared: boolean;
  /** A side that is missing, or is no regular file, is undefined. */
  readonly was?: Version;
  readonly now?: Version;
}

/** What some work changed, read once for all that looks into it. */
export interface Change {
  readonly repo: Repository;
  readonly base: string;
  readonly commit: string;
  readonly survey: Survey;
  readonly files: readonly ChangedFile[];
}

/** A text's syntax, by the name of its file. */
function parseFile(path: string, text: string): Parsed | undefined {
  const code = languageOf(path)?.code;
  const grammar = code?.grammar(path);
  if (!code || !grammar) return undefined;
  const root = parse(grammar, text);
  return { code, root, functions: code.functions(root) };
}

async function readVersion(repo: Repository, path: string, entry: Entry | undefined): Promise<Version | undefined> {
  const found = entry?.mode.startsWith("100") ? await readObject(repo, entry.id, LARGEST_TEXT) : undefined;
  if (!found) return undefined;
  const text = found.content?.includes(0) ? undefined : found.content?.toString().replace(/^\uFEFF/, "");
  let known: Parsed | undefined;
  return { size: found.size, text, parsed: () => (known ??= text === undefined ? undefined : parseFile(path, text)) };
}

/** What a path is to the project. */
export function roleOf(path: string, survey: Survey): ChangedFile["role"] {
  const role = survey.roleOf(path);
  if (role) return role === "test" || role === "fixture" ? role : "harness";
  if (isDoc(path)) return "doc";
  return languageOf(path)?.code && !isBesideProduct(path) ? "product" : "other";
}

/** Compares two commits. It checks nothing out and runs no gate. */
export async function readChange(repo: Repository, question: ChangeQuestion): Promise<Change> {
  const { base, commit, shared = [] } = question;
  const survey = await surveyGates(repo, question);
  const isShared = ownership(shared);
  const files: ChangedFile[] = [];
  for (const edit of await listEdits(repo, base, commit)) {
    const { path, before, after } = edit;
    const sides = { was: await readVersion(repo, path, before), now: await readVersion(repo, path, after) };
    files.push({ ...edit, ...sides, role: roleOf(path, survey), language: languageOf(path), isShared: isShared(path) });
  }
  return { repo, base, commit, survey, files };
}
