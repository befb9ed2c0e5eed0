import { readFile } from "node:fs/promises";
import { posix } from "node:path";
import { partsOf, withInsertions } from "@flywheel-factory/ecosystems";
import { readObject } from "@flywheel-factory/workcell";
import { toEntry } from "@flywheel-factory/workcell/internal";
import type { Change } from "../change.js";
import { filesWith } from "../checks/search.js";
import type { Gate } from "../gate.js";
import { bytesOf, type Edit } from "../yardsticks/git/edits.js";
import { rewrite } from "../yardsticks/git/rewrite.js";
import { languageOf } from "../yardsticks/languages/languages.js";
import { outline } from "../yardsticks/outline.js";
import { changesNoBehaviour } from "./changed-functions.js";
import { alone, type Trial } from "./trial.js";

const MOST_FILES = 5;
const MOST_RUNS = 4;

/** A canary's source has this and its id apart, so a linter that quotes the line does not print them as one word. */
const CANARY = "canary";

/** A file of tests with one more case, which fails. */
interface Probe {
  readonly added: string;
  /** The same, but the file's own cases do nothing. */
  readonly alone: string;
  readonly file: Edit;
  /** What its failing case prints. */
  readonly word: string;
}

/** The test files that mention a module which the work changed, and of those the ones that lie nearest to it. */
async function nearestTests(change: Change): Promise<string[]> {
  const { survey, files } = change;
  const products = files.flatMap(({ path, role }) => (role === "product" ? posix.parse(path) : []));
  const names = products.map(({ name }) => name);
  const paths = await filesWith(change, names, ["-i"]);
  const distance = (path: string) =>
    Math.min(
      ...products.map(({ dir, name }) => {
        const stepsUp = posix.relative(dir, path).split("../").length;
        return 2 * stepsUp + Number(!posix.basename(path).includes(name));
      }),
    );
  const tests = paths.filter((path) => survey.roleOf(path) === "test").map((path) => ({ path, far: distance(path) }));
  const least = Math.min(...tests.map(({ far }) => far));
  return tests.flatMap(({ path, far }) => (far === least ? path : []));
}

/** The files most likely to test the work, the surest guess first. */
async function* testFiles(change: Change): AsyncIterable<readonly string[]> {
  yield [...change.survey.work.tests];
  yield change.files.flatMap(({ path, role, language }) => (role === "test" || language?.inline ? path : []));
  yield nearestTests(change);
}

async function probeOf({ repo, commit }: Change, path: string, id: string): Promise<Probe | undefined> {
  const [mode, , object] = (await repo.git(["ls-tree", "-z", commit, "--", path])).split(/\s/);
  const after = toEntry(mode, object);
  const text = after && (await readObject(repo, after.id))?.content?.toString();
  const code = languageOf(path)?.code;
  if (!text || !code?.grammar(path)) return undefined;
  const { cases, marks, onlys } = outline(path, text);
  // What turns the file's cases off would turn the canary off too.
  const isRun = cases.length > 0 && marks.length + onlys === 0;
  const nodes = cases.map(({ node }) => node);
  const canary = isRun && code.canary(nodes, { path, text }, CANARY, id);
  if (!canary) return undefined;
  const guards = cases.flatMap(({ name, node, body }) => {
    const [first] = partsOf(body);
    return body && first ? code.guard({ name, node, body, statements: [] }, first, true, { path, text }) : [];
  });
  return {
    file: { path, bytes: bytesOf(path), after },
    word: CANARY + id,
    added: withInsertions(text, [canary]),
    alone: canary.alone ?? withInsertions(text, [...guards, canary]),
  };
}

async function probesOf(change: Change): Promise<Probe[]> {
  const probes: Probe[] = [];
  for await (const paths of testFiles(change)) {
    for (const path of paths) {
      const probe = probes.length < MOST_FILES && (await probeOf(change, path, `N${probes.length}x`));
      if (probe) probes.push(probe);
    }
    if (probes.length > 0) break;
  }
  return probes;
}

/**
 * The test files whose failures the gates would miss, as when the process exits before they are over. Such a file's
 * gate passes though a failing case is added to it, and fails once that case is the only one.
 */
export async function endsEarly(change: Change, own: readonly Gate[], trial: Trial): Promise<string[]> {
  if (!change.files.some(({ role }) => role === "product") || changesNoBehaviour(change)) return [];
  const bare: Gate[] = [];
  for (const gate of own)
    bare.push(...(await change.survey.testCallsOf(gate.command)).map((call, index) => alone(gate, call, index)));
  let silent = bare.length > 0 ? await probesOf(change) : [];
  let runs = 0;

  async function run(gates: readonly Gate[], form: "added" | "alone") {
    const writes = silent.map((probe) => ({ at: probe.file, content: probe[form] }));
    const commit = await rewrite(change.repo, change.commit, writes, "Add a canary");
    const readings = await trial(`canary-${++runs}`, commit, gates);
    const failed = readings.filter(({ result }) => result !== "pass");
    const output = (await Promise.all(failed.map(({ logPath }) => readFile(logPath, "utf8")))).join();
    return { passed: failed.length === 0, heard: silent.filter(({ word }) => output.includes(word)) };
  }

  // The commands that run tests may need the rest of their gate, such as a build, and a linter there may be in the way.
  for (const gates of [bare, own]) {
    while (silent.length > 0 && runs < MOST_RUNS - 1) {
      const { passed, heard } = await run(gates, "added");
      if (passed) return (await run(gates, "alone")).heard.map(({ file }) => file.path);
      if (heard.length === 0) break;
      silent = silent.filter((probe) => !heard.includes(probe));
    }
  }
  return [];
}
