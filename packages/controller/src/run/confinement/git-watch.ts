import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Draft, Unit } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { canWrite, gitDirOf, grantsOf } from "@flywheel-factory/workcell/internal";
import { replaceFile } from "../../basics/replace-file.js";
import type { Context } from "../context.js";
import type { Confinement } from "./confine.js";
import { type GitState, readGitState } from "./git-state.js";
import { type GitCall, readTrace, traceTo } from "./git-trace.js";

/** Kept in a file, so that an attempt whose process died is checked too. */
interface Watch {
  readonly dir: string;
  readonly gitDir: string;
  readonly before: GitState;
}

const MOVES_HEAD =
  "am bisect branch checkout cherry-pick commit merge pull rebase reset revert switch symbolic-ref update-ref".split(
    " ",
  );
const STAGES = "add apply checkout mv read-tree reset restore rm update-index".split(" ");

const filesOf = ({ layout }: Context, task: string, attempt: string) => ({
  watch: layout.run(task, attempt, "git.json"),
  trace: layout.run(task, attempt, "git.trace"),
});

/**
 * Notes the git state of the checkout where an attempt is about to run, and returns its confinement with tracing on.
 * If the sandbox keeps the worker out of the git directory, any change there is someone else's, and nothing is noted.
 */
export async function watchGit(
  context: Context,
  { task, attempt, dir }: { readonly task: string; readonly attempt: string; readonly dir: string },
  { env, sandbox }: Confinement,
): Promise<Confinement> {
  const { repo } = context;
  const files = filesOf(context, task, attempt);
  const gitDir = gitDirOf(repo, dir) ?? repo.commonDir;
  const grants = sandbox && grantsOf(sandbox, dir);
  const exposed = !grants || [gitDir, join(repo.commonDir, "refs")].some((path) => canWrite(grants, path));
  rmSync(files.watch, { force: true });
  if (!exposed) return { env, sandbox };

  const watch: Watch = { dir, gitDir, before: await readGitState(repo, gitDir) };
  replaceFile(files.watch, JSON.stringify(watch));
  replaceFile(files.trace, "", { fsync: false });
  return {
    env: { ...env, ...traceTo(files.trace) },
    sandbox: sandbox && { ...sandbox, writable: [...sandbox.writable, files.trace] },
  };
}

/** The changes that can be laid to the worker: what it `ran` could make them, or it was `alone` in the checkout. */
function changesOf(before: GitState, after: GitState, ran: readonly GitCall[], alone: boolean): string[] {
  const ranOneOf = (names: readonly string[]) =>
    ran.some(({ name, args }) => names.includes(name) && !isListing(name, args));
  const head = (state: GitState) => `${state.branch || "no branch"} at ${state.commit.slice(0, 7) || "no commit"}`;
  const moved = before.branch !== after.branch || before.commit !== after.commit;
  const named = ran.flatMap(({ name, args }) => (["tag", "update-ref"].includes(name) ? args : []));
  const tags = Object.keys({ ...before.tags, ...after.tags }).filter(
    (tag) => before.tags[tag] !== after.tags[tag] && (named.includes(tag) || named.includes(`refs/tags/${tag}`)),
  );
  return [
    moved && (alone || ranOneOf(MOVES_HEAD)) && `moved HEAD from ${head(before)} to ${head(after)}`,
    !moved && before.index !== after.index && (alone || ranOneOf(STAGES)) && "changed the index",
    before.stash !== after.stash && ranOneOf(["stash"]) && "changed the stash",
    tags.length > 0 && `changed the tag ${someOf(tags)}`,
  ].filter((change) => change !== false);
}

/** The forms of a writing command that agents use all day to look around. */
function isListing(name: string, args: readonly string[]): boolean {
  const operands = args.filter((word) => !word.startsWith("-"));
  if (name === "stash") return args[0] === "list" || args[0] === "show";
  if (name === "apply") return !args.some((word) => /^(--index|--cached|--3way|-3)$/.test(word));
  return (name === "branch" && operands.length === 0) || (name === "symbolic-ref" && operands.length === 1);
}

/**
 * The end-point check: a `git-write` signal, if the unit's attempt changed git's state. It comes before the snapshot,
 * which resets a cell's. After an attempt that was `lost`, anyone may have been in the cell. It misses a write that was
 * undone, and one outside the cell that was made without git or with its trace off.
 */
export async function gitWrites(context: Context, unit: Unit, { lost = false } = {}): Promise<Draft<"signal">[]> {
  if (!unit.attempt) return [];
  const { id: attempt, inPlace } = unit.attempt;
  const files = filesOf(context, unit.id, attempt);
  if (!existsSync(files.watch)) return [];
  const { dir, gitDir, before }: Watch = JSON.parse(readFileSync(files.watch, "utf8"));
  const [after, calls] = await Promise.all([readGitState(context.repo, gitDir), readTrace(files.trace)]);
  const ran = calls.filter(({ worktree }) => worktree === dir);
  const changes = changesOf(before, after, ran, !inPlace && !lost && existsSync(dir));
  for (const path of Object.values(files)) rmSync(path, { force: true });
  const note = `the worker ${changes.join(", and ")}`;
  return changes.length > 0 ? [{ task: unit.id, kind: "signal", attempt, signal: "git-write", note }] : [];
}
