import { posix } from "node:path";
import { ownership } from "@flywheel-factory/brief";
import { listFiles, type Repository, readObject, type Sandbox } from "@flywheel-factory/workcell";
import { isWithin, trackedInMain } from "@flywheel-factory/workcell/internal";
import type { Reading } from "../../gate.js";
import { bytesOf } from "../../yardsticks/git/edits.js";
import { rewrite } from "../../yardsticks/git/rewrite.js";
import type { Obstacle, Scene } from "./obstacle.js";
import { obstaclesIn } from "./obstacles.js";
import { printed, steady, wordsOf } from "./printed.js";
import { refusals } from "./withheld.js";

/** The measurement in which a gate has failed. */
export interface Inquiry {
  readonly repo: Repository;
  readonly commit: string;
  readonly owns?: readonly string[];
  readonly sandbox?: Sandbox;
  readonly withheld?: readonly string[];
  /** Runs that gate on another commit. Undefined if the cell could not be made ready for it. */
  runOn(commit: string): Promise<Reading | undefined>;
}

/** Says what about the machine a failure is due to, given the same gate's run on the base. */
export type Suspicion = (onBase: Reading) => Promise<Obstacle | undefined>;

const SCRIPT_LIMIT = 100_000;

const pathsIn = (text: string, dir: string) =>
  wordsOf(text.replaceAll(`${dir}/`, "")).map((word) => posix.join(word, ".").replace(/\/$/, ""));

/** Undefined if a failure gives no reason to suspect the machine. Then no run is spent on asking. */
export async function suspectMachine(reading: Reading, inquiry: Inquiry): Promise<Suspicion | undefined> {
  const { repo, commit, owns = [], sandbox, withheld = [] } = inquiry;
  const [output, files, inMain] = await Promise.all([printed(reading), listFiles(repo, commit), trackedInMain(repo)]);
  const isOwned = ownership(owns);
  const sceneOf = ({ dir }: Reading): Scene => ({
    root: repo.root,
    dir,
    sandbox,
    withheld,
    isProjects: (path) => isOwned(path) || [files, inMain].some((list) => list.some((file) => isWithin(file, path))),
  });
  const named = pathsIn(reading.command, reading.dir).filter((path) => files.includes(path));
  const scripts = await Promise.all(named.map((path) => readObject(repo, `${commit}:${path}`, SCRIPT_LIMIT)));
  const script = [reading.command, ...scripts.map((each) => each?.content?.toString() ?? "")].join("\n");
  const obstaclesOf = (run: Reading, lines: readonly string[]) =>
    obstaclesIn(lines, script, sceneOf(run), refusals(run.refusedHosts));

  const obstacles = obstaclesOf(reading, output);
  const owned = files.filter(isOwned);
  // Here `test` is a command far more often than a folder.
  const isAboutTheWork = pathsIn([script, ...output].join("\n"), reading.dir).some(
    (path) => path !== "test" && (isOwned(path) || owned.some((file) => isWithin(file, path))),
  );
  const isAllThere = owns.every((entry) => entry.startsWith("!") || owned.some(ownership([entry])));
  // Output with no words is the same for any failure.
  const mayBeBlind = /\p{L}/u.test(steady(output, reading)) && owned.length > 0 && isAllThere && !isAboutTheWork;
  if (obstacles.length === 0 && !mayBeBlind) return undefined;

  return async (onBase) => {
    const baseOutput = await printed(onBase);
    const shared = obstaclesOf(onBase, baseOutput).map(({ note }) => note);
    if (onBase.result === "pass") return obstacles.find(({ isWithheld, note }) => isWithheld && !shared.includes(note));
    const obstacle = obstacles.find(({ needsBase, note }) => !needsBase || shared.includes(note));
    const isAlike = (run: Reading, lines: readonly string[]) =>
      run.rc === reading.rc && steady(lines, run) === steady(output, reading);
    if (obstacle || !mayBeBlind || !isAlike(onBase, baseOutput)) return obstacle;
    // Work that changed nothing that matters also fails as the base does. But then the gate has read it.
    const spoilt = await inquiry.runOn(await spoil(repo, commit, owned));
    return spoilt && isAlike(spoilt, await printed(spoilt)) ? blindFailure(output) : undefined;
  };
}

function blindFailure(output: readonly string[]): Obstacle {
  const line = output.find((each) => /^\W*(\w*error|fatal)\b.*\w.*\w/i.test(each)) ?? output.at(-1) ?? "";
  return {
    note: `it fails alike with and without the work, before it reads any file of the unit's: ${line.slice(0, 200)}`,
    fix: "mend what that names; an untracked file reaches a cell through worktree.carry, and a secret through sandbox.allow",
  };
}

/** A commit in which these files cannot be read: each is a link to a path that no system can have. */
async function spoil(repo: Repository, commit: string, paths: readonly string[]): Promise<string> {
  const link = { mode: "120000", id: await repo.git(["hash-object", "-w", "--stdin"], { input: "/dev/null/spoilt" }) };
  const writes = paths.map((path) => ({ at: { path, bytes: bytesOf(path) }, content: link }));
  return rewrite(repo, commit, writes, "Spoil the unit's files");
}
