import { execFile } from "node:child_process";
import { mkdir, mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Adapter, Request } from "../contract/adapter.js";
import type { Env } from "../contract/host.js";
import { checkOptions, checkProbe, checkStatePaths } from "./declarations.js";
import { liveChecks } from "./live.js";
import { checkAbort, checkGarbage, checkMissingProgram, checkNonZeroExit, checkReplay } from "./mishaps.js";
import { checkObservations, checkUsage } from "./observations.js";
import { realProgram, type Start, standIn } from "./program.js";
import { checkLargePrompt, checkReadOnly, checkResume } from "./requests.js";
import { shapeFault } from "./shape.js";
import { runTrial, type Subject, type Trial } from "./trial.js";
import { type Checks, type ConformanceCheck, fail, messageOf, pass, type Verdict } from "./verdict.js";

/** How to check an adapter. */
export interface ConformanceOptions {
  readonly model?: string;
  /** The keys of a worker's entry that belong to the adapter. */
  readonly options?: Readonly<Record<string, unknown>>;
  /** What paths in `model` and `options` are relative to. By default the current folder. */
  readonly root?: string;
  /** What the agent printed on stdout in real runs, by name. Each is played to the adapter. */
  readonly recordings?: Readonly<Record<string, string | Uint8Array>>;
  /** Also runs the real agent, up to five times, with this environment and no sandbox. That may cost money. */
  readonly live?: { readonly env: Env; readonly timeoutMs?: number };
  /** How long an adapter may take to answer when no real agent runs. */
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
  onCheck?(check: ConformanceCheck): void;
}

/** What `checkAdapter` found. It is `ok` if nothing failed. */
export interface Conformance {
  readonly ok: boolean;
  readonly checks: readonly ConformanceCheck[];
}

async function checksOf(adapter: Adapter, given: ConformanceOptions, scratch: string): Promise<Checks> {
  const { model = adapter.defaultModel, options = {}, root = process.cwd(), live, signal } = given;
  const trials: Trial[] = [];
  const folder = async (name: string) => (await mkdir(join(scratch, name), { recursive: true })) ?? scratch;
  function subjectIn(dir: string, env: Env, start: Start, timeoutMs: number): Subject {
    const request: Request = { role: "worker", prompt: "Say hello.", model, options, root, dir, env };
    const run: Subject["run"] = async (change, how) => {
      const trial = await runTrial(adapter, { ...request, ...change }, { start, timeoutMs, signal, ...how });
      trials.push(trial);
      return trial;
    };
    return { adapter, request, timeoutMs, run };
  }

  const bare = { PATH: await folder("bin"), HOME: await folder("home") };
  const offline = subjectIn(await folder("offline"), bare, standIn({}), given.timeoutMs ?? 5000);
  const real = live && subjectIn(await folder("live"), live.env, realProgram, live.timeoutMs ?? 300_000);
  // Some agents refuse to work outside a repository.
  if (real) await promisify(execFile)("git", ["init", "--quiet", real.request.dir], { env: { PATH: live.env.PATH } });
  return {
    options: () => checkOptions(offline),
    "state-paths": () => checkStatePaths(offline),
    probe: () => checkProbe(offline),
    "missing-program": () => checkMissingProgram(offline),
    "non-zero-exit": () => checkNonZeroExit(offline),
    garbage: () => checkGarbage(offline),
    abort: () => checkAbort(offline),
    "large-prompt": () => checkLargePrompt(offline),
    resume: () => checkResume(offline),
    "read-only": () => checkReadOnly(offline),
    replay: () => checkReplay(offline, given.recordings ?? {}),
    ...(real && liveChecks(real)),
    observations: () => checkObservations(trials),
    usage: () => checkUsage(trials),
  };
}

/** Checks an adapter against the contract. Unless `live` is given, `host.spawn` starts no real program. */
export async function checkAdapter(adapter: unknown, options: ConformanceOptions = {}): Promise<Conformance> {
  const checks: ConformanceCheck[] = [];
  function add(name: string, verdict: Verdict): void {
    const check = { name: name as ConformanceCheck["name"], ...verdict };
    checks.push(check);
    options.onCheck?.(check);
  }

  const fault = shapeFault(adapter);
  add("shape", fault ? fail(fault.problem, fault.fix) : pass("it has every member of an adapter"));
  if (fault) return { ok: false, checks };

  const scratch = await realpath(await mkdtemp(join(tmpdir(), "flywheel-conformance-")));
  try {
    for (const [name, check] of Object.entries(await checksOf(adapter as Adapter, options, scratch))) {
      const verdict = await (async () => check())().catch((error) =>
        fail(`it throws: ${messageOf(error)}`, "give an answer instead"),
      );
      options.signal?.throwIfAborted();
      add(name, verdict);
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return { ok: checks.every(({ status }) => status !== "fail"), checks };
}
