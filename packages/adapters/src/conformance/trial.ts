import { PassThrough } from "node:stream";
import type { Adapter, Request } from "../contract/adapter.js";
import type { Host, Launch } from "../contract/host.js";
import type { Observation } from "../contract/observation.js";
import type { Program, Start } from "./program.js";
import { messageOf } from "./verdict.js";
import { LATE, within } from "./within.js";

/** An adapter that yields for ever would never let a timer fire. */
const MAX_OBSERVATIONS = 200_000;

/** One run of an adapter, as its host saw it. */
export interface Trial {
  /** Unchecked: `observations` judges them. */
  readonly seen: Observation[];
  readonly launches: Launch[];
  /** All that was written to its programs. */
  stdin: string;
  /** It left a program's stdin open, as one that holds a dialogue does. */
  converses: boolean;
  stderr: string;
  threw?: string;
  hung: boolean;
}

export interface TrialOptions {
  readonly start: Start;
  readonly timeoutMs: number;
  readonly signal?: AbortSignal;
  /** Ends the run, as a watchdog would, once it has started a program. */
  readonly abort?: boolean;
  onLaunch?(launch: Launch): void;
}

/** An adapter under test, in a folder of its own. */
export interface Subject {
  readonly adapter: Adapter;
  /** What each trial's request starts from. */
  readonly request: Request;
  readonly timeoutMs: number;
  run(change: Partial<Request>, options?: Partial<TrialOptions>): Promise<Trial>;
}

/** Runs an adapter under a small host of the kit's own. Its programs are gone when this settles. */
export async function runTrial(adapter: Adapter, request: Request, options: TrialOptions): Promise<Trial> {
  const trial: Trial = { seen: [], launches: [], stdin: "", converses: false, stderr: "", hung: false };
  const programs: Program[] = [];
  const over = new AbortController();
  function end(): void {
    over.abort();
    for (const program of programs) program.kill();
  }

  const host: Host = {
    signal: over.signal,
    record() {},
    spawn(launch) {
      over.signal.throwIfAborted();
      trial.launches.push(launch);
      options.onLaunch?.(launch);
      const onStderr = (chunk: Uint8Array) => {
        trial.stderr = (trial.stderr + Buffer.from(chunk)).slice(-500);
        try {
          launch.onStderr?.(chunk);
        } catch (error) {
          trial.threw ??= messageOf(error);
        }
      };
      const program = options.start({ ...launch, onStderr }, request);
      programs.push(program);
      if (options.abort) setImmediate(end);

      const stdin = new PassThrough({ encoding: "utf8" }).on("error", () => {});
      stdin.on("data", (text) => {
        trial.stdin += text;
        program.stdin.write(text);
      });
      stdin.on("end", () => program.stdin.end());
      program.stdin.on("error", () => {});
      const exit = program.exit.finally(() => {
        trial.converses ||= !stdin.writableEnded && trial.stdin !== "";
      });
      return { stdin, stdout: program.stdout.pipe(new PassThrough()), exit };
    },
  };

  async function follow(): Promise<void> {
    try {
      for await (const seen of adapter.run(request, host)) {
        trial.hung ||= trial.seen.length === MAX_OBSERVATIONS;
        if (trial.hung) return;
        trial.seen.push(seen);
      }
    } catch (error) {
      trial.threw ??= messageOf(error);
    }
  }

  try {
    if ((await within(options.timeoutMs, follow(), options.signal)) === LATE) trial.hung = true;
  } finally {
    end();
    await Promise.all(programs.map(({ exit }) => exit));
  }
  return trial;
}

/** The observations of one kind. */
export const seenOf = <Kind extends Observation["kind"]>({ seen }: Trial, kind: Kind) =>
  seen.filter((each): each is Extract<Observation, { kind: Kind }> => each?.kind === kind);

/** The run's last message. */
export const reportOf = (trial: Trial): string =>
  seenOf(trial, "text").reduce((report, { text, continues }) => (continues ? report + text : text), "");
