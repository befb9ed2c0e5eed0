import type { Socket } from "node:net";
import { gitFailure, spawnGit } from "./run-git.js";

/** Git reads its config, its packs and the time of day once, so none is kept for long. */
const LIFETIME_MS = 10_000;

/** Sends `input`, and waits for a reply. `lengthOf` says how long the reply is, once its first line has come. */
export type Ask = (
  input: string | Uint8Array,
  lengthOf?: (line: string) => number,
) => Promise<{ line: string; body: Buffer }>;

/** Gives one caller at a time a running git to talk to. If git ends instead of replying, `ask` throws what it said. */
export type Standby = <T>(talk: (ask: Ask) => Promise<T>) => Promise<T>;

/** Keeps a git command that reads requests from stdin at hand, since starting one costs more than most requests. */
export function standby(args: readonly string[], cwd: string): Standby {
  let git: ReturnType<typeof start> | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function serve<T>(talk: (ask: Ask) => Promise<T>): Promise<T> {
    if (!git?.isOpen()) git = start(args, cwd);
    const { ask, whileBusy } = git;
    return whileBusy(() => talk(ask));
  }

  return (talk) => {
    const served = queue.then(() => serve(talk));
    queue = served.catch(() => undefined);
    return served;
  };
}

function start(args: readonly string[], cwd: string) {
  const { child, ended } = spawnGit(args, { cwd });
  const handles = [child, ...(child.stdio as unknown[] as Socket[])];
  const chunks = child.stdout[Symbol.asyncIterator]();
  let busy = false;
  let retired = false;
  const retire = () => {
    retired = true;
    if (!busy) child.stdin.end();
  };
  setTimeout(retire, LIFETIME_MS).unref();
  child.once("exit", retire);
  ended.catch(retire);

  async function more(): Promise<Buffer> {
    const { done, value } = await chunks.next();
    if (done) throw gitFailure(String(args[0]), { ...(await ended), stdout: "" });
    return value;
  }

  const ask: Ask = async (input, lengthOf = () => 0) => {
    child.stdin.write(input);
    let head = await more();
    while (!head.includes("\n")) head = Buffer.concat([head, await more()]);
    const end = head.indexOf("\n");
    const line = head.toString("utf8", 0, end);
    const parts = [head.subarray(end + 1)];
    for (let missing = lengthOf(line) - (head.length - end - 1); missing > 0; ) {
      const part = await more();
      parts.push(part);
      missing -= part.length;
    }
    return { line, body: Buffer.concat(parts) };
  };

  return {
    ask,
    isOpen: () => !retired,
    /** An idle git must not keep this process alive. It ends when its stdin closes, however we do. */
    async whileBusy<T>(work: () => Promise<T>): Promise<T> {
      busy = true;
      for (const handle of handles) handle.ref();
      try {
        return await work();
      } catch (error) {
        retired = true;
        throw error;
      } finally {
        busy = false;
        for (const handle of handles) handle.unref();
        if (retired) child.stdin.end();
      }
    },
  };
}
