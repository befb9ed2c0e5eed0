import type { ChangeSize, ReportedDiff } from "@flywheel-factory/ledger";
import { shortened } from "@flywheel-factory/text";
import type { Context } from "../../run/context.js";

/** Two revisions, between which a unit's change lies. */
export interface Range {
  readonly task: string;
  readonly from: string;
  readonly to: string;
}

/** `trees` is a line of input for `git diff-tree --stdin`. */
export interface Change {
  readonly task: string;
  readonly trees: string;
  readonly size: ChangeSize;
}

const MOST_LINES = 1000;
const LONGEST_LINE = 400;
const MOST_CHARACTERS = 4_000_000;
/** A larger change is not even read. */
const MOST_CHANGED_LINES = 20_000;
const UNITS_A_PROCESS = 200;

/** What git prints for each pair of trees, from one process. */
async function compare({ repo }: Context, pairs: readonly string[], format: string, config = {}): Promise<string[]> {
  const args = ["diff-tree", "--stdin", "-r", "-M", "--no-color", "--no-ext-diff", "--no-textconv", format];
  const input = pairs.map((pair) => `${pair}\n`).join("");
  const output = await repo.git(args, { input, config: { "core.quotePath": "false", ...config } });
  // Git repeats each pair on a line of its own. A file's lines all have a prefix, so none can pass for that.
  return `\n${output}`
    .split(/\n[0-9a-f]{40,64} [0-9a-f]{40,64}(?=\n|$)/)
    .slice(1)
    .map((part) => part.slice(1));
}

/** The size of each change whose commits this clone has. */
export async function measureChanges(context: Context, ranges: readonly Range[]): Promise<Change[]> {
  if (ranges.length === 0) return [];
  const input = ranges.map(({ from, to }) => `${from}^{tree}\n${to}^{tree}\n`).join("");
  const trees = (await context.repo.git(["cat-file", "--batch-check=%(objectname)"], { input })).split("\n");
  const found = ranges
    .map(({ task }, index) => ({ task, trees: `${trees[2 * index]} ${trees[2 * index + 1]}` }))
    .filter((each) => /^[0-9a-f]+ [0-9a-f]+$/.test(each.trees));
  const stats = await compare(context, found.map(treesOf), "--numstat");
  return found.map((each, index) => {
    const files = (stats[index] ?? "").split("\n").flatMap((line) => (line ? [line.split("\t")] : []));
    const sum = (column: number) => files.reduce((total, file) => total + (Number(file[column]) || 0), 0);
    return { ...each, size: { files: files.length, added: sum(0), removed: sum(1) } };
  });
}

const treesOf = ({ trees }: Pick<Change, "trees">) => trees;

/** The start of each change's diff, in the order given, until there is enough for one page. */
export async function readDiffs(context: Context, changes: readonly Change[]): Promise<ReportedDiff[]> {
  const wanted = changes.filter(({ size }) => size.added + size.removed <= MOST_CHANGED_LINES);
  const diffs: ReportedDiff[] = [];
  let room = MOST_CHARACTERS;
  for (let first = 0; first < wanted.length; first += UNITS_A_PROCESS) {
    const some = wanted.slice(first, first + UNITS_A_PROCESS);
    // One line of a generated file can be any size. Git treats a file over the threshold as binary.
    const patches = await compare(context, some.map(treesOf), "--patch", { "core.bigFileThreshold": "512k" });
    for (const [index, { task }] of some.entries()) {
      const lines = context.mask(patches[index] ?? "").split("\n");
      const text = lines
        .slice(0, MOST_LINES)
        .map((line) => shortened(line, LONGEST_LINE))
        .join("\n");
      room -= text.length;
      if (room < 0) return diffs;
      diffs.push({ task, text, omitted: Math.max(0, lines.length - MOST_LINES) });
    }
  }
  return diffs;
}
