import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { cellEnvironment, openCells, openRepository, type Repository, resolveCommit } from "@flywheel-factory/workcell";
import { withGitOptions } from "@flywheel-factory/workcell/internal";
import { readChange } from "./change.js";
import { type CheckFinding, runChecks } from "./checks/checks.js";
import { GaugeError } from "./error.js";
import type { Reading } from "./gate.js";
import type { Hollowing } from "./hollow/hollow.js";
import type { Trial } from "./hollow/trial.js";
import { tryGates } from "./hollow/try-gates.js";
import { type Measurement, measure } from "./measure.js";
import { checkOwns } from "./owns.js";
import { yardsticksIn } from "./yardsticks/yardsticks.js";

/** A change to check, such as a pull request's. */
export interface ChangeOptions {
  /** Any folder of the repository. By default the current one. */
  readonly dir?: string;
  /** The branch or commit that the change is meant for. It is counted from where the two parted. */
  readonly base: string;
  /** By default HEAD. What is not committed is not checked. */
  readonly commit?: string;
  /** Commands that must exit 0. */
  readonly gates: readonly string[];
  /** The paths that it may change, written as in a brief. By default any. */
  readonly owns?: readonly string[];
  /** Where the gates' output is kept. By default a new temporary folder. */
  readonly logDir?: string;
  /** For the install and for each gate. By default 30 minutes. */
  readonly timeoutMs?: number;
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly signal?: AbortSignal;
}

/** What `checkChange` found. */
export interface ChangeCheck {
  /** Every reading is a pass, and there is no finding and no path in the three lists. */
  readonly passed: boolean;
  readonly readings: readonly Reading[];
  /** The gates again, with the base's tests and harness put back. Empty if it changed none, or failed without that. */
  readonly asBefore: readonly Reading[];
  /** Changed paths that are not among `owns`. */
  readonly outside: readonly string[];
  /** Paths that gained conflict markers. */
  readonly markers: readonly string[];
  /** Test files that were deleted or emptied, or in which a case was turned off. */
  readonly lostTests: readonly string[];
  /** What the checks hold against it. */
  readonly findings: readonly CheckFinding[];
  /** Whether the gates fail when its new and changed functions are emptied. Undefined if it has none, or failed anyway. */
  readonly hollowing?: Hollowing;
}

const FETCH = "check the name, and fetch the whole history: a shallow clone may lack it";

async function span(repo: Repository, dir: string, target: string, revision: string) {
  // In a linked worktree HEAD is that worktree's own.
  const here = withGitOptions(repo, { cwd: dir });
  const [tip, commit] = [await resolveCommit(here, target), await resolveCommit(here, revision)];
  if (!tip || !commit) throw new GaugeError(`${tip ? revision : target} is not a commit of this repository`, FETCH);
  const base = (await repo.tryGit(["merge-base", tip, commit])).stdout.trim();
  if (!base) throw new GaugeError(`${target} and ${revision} have no commit in common`, FETCH);
  return { base, commit };
}

/** Puts one change through all the gauges, in a clean checkout that is removed afterwards. It needs no factory. */
export async function checkChange(options: ChangeOptions): Promise<ChangeCheck> {
  const { dir = ".", gates, owns = ["**"], timeoutMs = 30 * 60_000, env = process.env, signal } = options;
  const repo = await openRepository(dir);
  const change = await span(repo, dir, options.base, options.commit ?? "HEAD");
  const { outside, markers } = await checkOwns(repo, { ...change, owns });
  const read = await readChange(repo, { ...change, gates, extra: [] });
  const yardsticks = await yardsticksIn(read);

  const logs = resolve(options.logDir ?? mkdtempSync(join(tmpdir(), "flywheel-logs-")));
  const home = mkdtempSync(join(tmpdir(), "flywheel-cells-"));
  const cells = openCells(repo, home);
  const own = gates.map((command, index) => ({ id: String(index + 1), command }));
  const run = (commit: string, logDir: string, more?: Partial<Measurement>) => {
    mkdirSync(logDir, { recursive: true });
    const how = { timeoutMs, installTimeoutMs: timeoutMs, signal, env: cellEnvironment(env) };
    return measure({ ...change, ...how, repo, cells, commit, logDir, gates: own, ...more });
  };
  const trial: Trial = (name, commit, gates, most = timeoutMs) =>
    run(commit, join(logs, name), { gates, once: true, timeoutMs: Math.min(timeoutMs, most) });
  const allPass = (readings: readonly Reading[]) => readings.every(({ result }) => result === "pass");
  try {
    const readings = await run(change.commit, logs);
    const changed = [...yardsticks.expectations, ...yardsticks.harness];
    const runnable = own.filter(({ command }) => yardsticks.canRunWithout(changed, command));
    const mustRepeat = changed.length > 0 && allPass(readings);
    const asBefore = mustRepeat
      ? await run(await yardsticks.putBack(changed), join(logs, "as-before"), { gates: runnable })
      : [];
    const lostTests = [...new Set([...yardsticks.deleted, ...yardsticks.skipped])];
    const { findings: tried = [], hollowing } = allPass(readings)
      ? await tryGates(read, { own, suite: [] }, trial)
      : {};
    const findings = [...(await runChecks(read)), ...tried];
    const passed = allPass([...readings, ...asBefore]) && [outside, markers, lostTests, findings].flat().length === 0;
    return { passed, readings, asBefore, outside, markers, lostTests, findings, hollowing };
  } finally {
    await cells.drain();
    rmSync(home, { recursive: true, force: true });
  }
}
