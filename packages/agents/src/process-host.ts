import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { PassThrough } from "node:stream";
import { finished } from "node:stream/promises";
import type { AgentProcess, Host, Launch } from "@flywheel-factory/adapters";
import { exitStatus, spawnSupervised } from "@flywheel-factory/workcell";
import { type CappedLog, headAndTail } from "@flywheel-factory/workcell/internal";
import type { RunAgentOptions } from "./run-options.js";

const STDERR_TAIL_BYTES = 4096;

/** What the host tells the run. */
export interface HostListener {
  output(stream: "stdout" | "stderr"): void;
  /** Output could not be logged. */
  failure(error: unknown): void;
}

interface Child {
  /** Reads on to the end for an adapter that has stopped reading, since a full pipe would block the program. */
  drain(): void;
  stop(): void;
  /** The exit status, once the program is gone and its output is logged. */
  readonly done: Promise<number>;
}

/** The host that an adapter is lent: it starts supervised processes and logs what they print. */
export class ProcessHost implements Host {
  readonly #children: Child[] = [];
  readonly #logs = new Map<string, CappedLog>();
  #stderrTail = Buffer.alloc(0);

  constructor(
    private readonly options: RunAgentOptions,
    readonly signal: AbortSignal,
    private readonly listener: HostListener,
  ) {}

  /** The last things that were printed on stderr. */
  get stderr(): string {
    return this.#stderrTail.toString();
  }

  /** Makes both logs, so that a run which cannot be logged fails before it costs anything. */
  openLogs(): void {
    for (const path of [this.options.streamPath, this.options.errorPath]) {
      mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, "");
    }
  }

  readonly record = (output: string | Uint8Array): void => {
    this.#log(this.options.streamPath, output);
    this.listener.output("stdout");
  };

  readonly spawn = ({ command, args, env, onStderr }: Launch): AgentProcess => {
    this.signal.throwIfAborted();
    const { dir, holds, sandbox } = this.options;
    const child = spawnSupervised({ command, args, cwd: dir, env: { ...this.options.env, ...env }, holds, sandbox });
    child.stderr.on("data", (chunk: Buffer) => {
      this.#log(this.options.errorPath, chunk);
      this.#stderrTail = Buffer.concat([this.#stderrTail, chunk]).subarray(-STDERR_TAIL_BYTES);
      this.listener.output("stderr");
      try {
        onStderr?.(chunk);
      } catch (error) {
        this.listener.failure(error);
      }
    });
    const stdout = new PassThrough();
    child.stdout.on("data", this.record).pipe(stdout);

    let isDismissed = false;
    const exit = child.exit.then((ended) => (isDismissed ? 0 : exitStatus(ended)));
    function dismiss(): void {
      isDismissed = true;
      child.stop();
    }
    this.#children.push({
      stop: child.stop,
      drain: () =>
        child.stdout
          .unpipe()
          .on("end", () => stdout.end())
          .resume(),
      done: Promise.allSettled([finished(child.stdout), finished(child.stderr)]).then(() => exit),
    });
    return { stdin: child.stdin, stdout, exit, dismiss };
  };

  /** Waits for every process to end by itself. */
  async drained(): Promise<void> {
    for (const child of this.#children) child.drain();
    await Promise.all(this.#children.map(({ done }) => done));
  }

  /** Ends every process, and gives the exit status of the last to start. */
  async close(): Promise<number | undefined> {
    for (const child of this.#children) child.stop();
    await this.drained();
    for (const log of this.#logs.values()) this.#tryTo(log.end);
    return this.#children.at(-1)?.done;
  }

  #log(path: string, output: string | Uint8Array): void {
    const log = this.#logs.get(path) ?? headAndTail((bytes) => appendFileSync(path, bytes));
    this.#logs.set(path, log);
    this.#tryTo(() => log.write(output));
  }

  #tryTo(write: () => void): void {
    try {
      write();
    } catch (error) {
      this.listener.failure(error);
    }
  }
}
