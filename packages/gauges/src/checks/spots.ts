import {
  ECOSYSTEMS,
  endOf,
  type Idioms,
  isComment,
  kindOf,
  lineOf,
  type Node,
  partsOf,
  startOf,
} from "@flywheel-factory/ecosystems";
import type { Change, ChangedFile, Parsed } from "../change.js";
import type { Found } from "./check.js";

/** One side of a changed file in a known language. It is parsed only if `parsed` is called. */
export interface Source {
  readonly path: string;
  readonly text: string;
  readonly idioms: Idioms;
  parsed(): Parsed | undefined;
}

/** A place in a source that a check objects to. */
export interface Spot {
  readonly node: Node;
  /** By which it is known again after a move. */
  readonly key: string;
  readonly excusable: boolean;
  /** The finding, given a phrase such as "at line 3". */
  says(where: string): string;
}

export function sourceOf(file: ChangedFile, side: "was" | "now"): Source | undefined {
  const idioms = ECOSYSTEMS.find(({ tests }) => tests === file.language)?.idioms;
  const version = file[side];
  if (!idioms || version?.text === undefined) return undefined;
  return { path: file.path, text: version.text, idioms, parsed: version.parsed };
}

/** Removes the first item that `test` picks, and says whether there was one. */
function take<T>(items: T[], test: (item: T) => boolean): boolean {
  const index = items.findIndex(test);
  if (index >= 0) items.splice(index, 1);
  return index >= 0;
}

/** The spots that a change adds. Each old one accounts for a new one: its like in any file, or else any in its own. */
export function addedSpots(
  { files }: Change,
  spotsIn: (source: Source) => readonly Spot[],
  roles: readonly ChangedFile["role"][] = ["product"],
): Found[] {
  const side = (name: "was" | "now", among: readonly ChangedFile[]) =>
    among.flatMap((file) => {
      const source = sourceOf(file, name);
      const spots = source ? spotsIn(source) : [];
      return spots
        .filter(({ node }) => roles.includes("test") || !source?.idioms.isInTests?.(node))
        .map((spot) => ({ ...spot, key: spot.key.replace(/[\s;"']/g, ""), path: file.movedTo ?? file.path }));
    });
  const judged = files.filter(({ role }) => roles.includes(role));
  const fresh = side("now", judged);
  const old = fresh.length > 0 ? side("was", files) : [];
  return fresh
    .filter(({ key, path }) => !take(old, (spot) => spot.key === key && spot.path === path))
    .filter(({ key }) => !take(old, (spot) => spot.key === key))
    .filter(({ path, excusable }) => !take(old, (spot) => spot.path === path && spot.excusable === excusable))
    .map(({ path, node, excusable, says }) => ({ path, excusable, what: says(`at line ${lineOf(node)}`) }));
}

/** The smallest node that holds an offset. */
export function nodeAt(node: Node, at: number): Node {
  const child = node.children().find((each) => startOf(each) <= at && at < endOf(each));
  return child && !isComment(node) ? nodeAt(child, at) : node;
}

const isWording = (node: Node) => /_(?:content|fragment|text)$|^regex_pattern$/.test(kindOf(node));

/** Where a sign starts in the code. A string that tells of one does not count, and nor does a comment unless `inComments`. */
export function signsIn({ text, parsed }: Source, sign: RegExp | undefined, inComments = false) {
  return Array.from(sign ? text.matchAll(sign) : []).flatMap(({ 0: spelling, index }) => {
    const root = parsed()?.root;
    const node = root && nodeAt(root, index);
    if (!node || isWording(node) || (isComment(node) && (!inComments || !isDirective(node, index)))) return [];
    const line = text.slice(text.lastIndexOf("\n", index) + 1).split("\n", 1)[0] ?? "";
    return { node, key: line, spelling };
  });
}

/** Prose that mentions a directive has it in quotes. */
const isDirective = (comment: Node, at: number) => !/[`"']$/.test(comment.text().slice(0, at - startOf(comment)));

/** A spot at each place where a sign starts in the code. */
export const spotsAt = (source: Source, sign: RegExp | undefined, excusable: boolean, says: Spot["says"]): Spot[] =>
  signsIn(source, sign).map(({ node, key }) => ({ node, key, excusable, says }));

/** Whether a node gives the same value whatever the program's state. */
export function isConstant(node: Node, idioms: Idioms): boolean {
  const kind = kindOf(node);
  if (kind === "this" || kind === "self" || idioms.raises.test(node.text())) return false;
  if (kind.endsWith("identifier")) return idioms.constants.test(node.text());
  // The name of a field is no variable.
  return (kind === "pair" ? partsOf(node).slice(1) : partsOf(node)).every((part) => isConstant(part, idioms));
}
