import { spawn } from "node:child_process";
import { constants } from "node:os";
import { PassThrough, type Readable, type Writable } from "node:stream";
import { orNothing } from "@flywheel-factory/text";
import type { Request } from "../contract/adapter.js";
import type { Launch } from "../contract/host.js";

/** What the kit's host starts when an adapter asks for a program. */
export interface Program {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly exit: Promise<number>;
  kill(): void;
}

export type Start = (launch: Launch, request: Request) => Program;

/** What a stand-in does. With no `status` it hangs until it is killed. */
export interface Script {
  readonly stdout?: string | Uint8Array;
  readonly stderr?: string;
  readonly status?: number;
  /** It first reads its stdin, to the end or until the adapter seems to be waiting for an answer. */
  readonly listens?: boolean;
}

export const NOT_FOUND = 127;
const KILLED = 128 + constants.signals.SIGKILL;
const PAUSE_MS = 250;

/** A program that exists only in memory, so that whatever an adapter asks for, nothing is run. */
export const standIn =
  ({ stdout: output = "", stderr, status, listens }: Script): Start =>
  ({ onStderr }) => {
    const stdin = new PassThrough().resume();
    const stdout = new PassThrough();
    const exit = new Promise<number>((resolve) => stdout.once("exit", resolve));
    const pause = setTimeout(act, listens ? PAUSE_MS : 0);
    if (listens) stdin.on("data", () => pause.refresh()).once("end", act);

    function leave(code: number): void {
      clearTimeout(pause);
      stdout.end().emit("exit", code);
    }
    function act(): void {
      if (stdout.writableEnded || status === undefined) return;
      if (stderr) onStderr?.(Buffer.from(stderr));
      stdout.write(output);
      leave(status);
    }
    return { stdin, stdout, exit, kill: () => leave(KILLED) };
  };

/** The very program that an adapter asks for, in a process group of its own. */
export const realProgram: Start = ({ command, args, env, onStderr }, request) => {
  const child = spawn(command, args, { cwd: request.dir, env: { ...request.env, ...env }, detached: true });
  child.stderr.on("data", (chunk) => onStderr?.(chunk));
  let gone = false;
  function kill(): void {
    const { pid } = child;
    // Nothing may be left of the group.
    if (pid && !gone) orNothing(() => process.kill(-pid, "SIGKILL"));
    gone = true;
  }
  const exit = new Promise<number>((resolve) => {
    child.once("error", () => resolve(NOT_FOUND));
    child.once("exit", (code, signal) => {
      kill();
      resolve(code ?? 128 + constants.signals[signal ?? "SIGKILL"]);
    });
  });
  return { stdin: child.stdin, stdout: child.stdout, exit, kill };
};
