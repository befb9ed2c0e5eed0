import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import type { Socket } from "node:net";
import { resolve } from "node:path";
import type { Readable } from "node:stream";

/** A short command. None of its texts may hold a NUL. */
export interface ShortCommand {
  readonly argv: readonly string[];
  readonly cwd: string;
  /** Added to the shell's environment. */
  readonly env: Readonly<Record<string, string>>;
  readonly input?: string;
}

/** The status of a command whose folder or program is missing. */
export const NOT_STARTED = 127;

const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

function scriptOf({ argv, cwd, env, input }: ShortCommand, mark: string): string {
  const variables = Object.entries(env).map(([name, value]) => `export ${quote(`${name}=${value}`)};`);
  const run = `(cd -P ${quote(resolve(cwd))} || exit ${NOT_STARTED}; ${variables.join(" ")} exec ${argv.map(quote).join(" ")})`;
  const fed = input === undefined ? `${run} </dev/null` : `printf %s ${quote(input)} | ${run}`;
  // In braces, a script that our death cuts short is a syntax error, and not a shorter command.
  return `{ ${fed}; set -- $?; printf ${mark}%03d "$1"; printf ${mark}%03d "$1" >&2; }\n`;
}

/** What a stream brings before the mark, and the status that follows it. Undefined if it closes first. */
function reply(stream: Readable, mark: string): Promise<{ bytes: Buffer; code: number } | undefined> {
  const length = mark.length + "000".length;
  const chunks: Buffer[] = [];
  let tail = Buffer.alloc(0);
  return new Promise((settle) => {
    const end = (result?: { bytes: Buffer; code: number }) => {
      stream.off("data", take).off("close", close);
      settle(result);
    };
    const close = () => end();
    const take = (chunk: Buffer) => {
      chunks.push(chunk);
      tail = Buffer.concat([tail.subarray(-length), chunk]);
      const at = tail.indexOf(mark);
      if (at === -1 || at + length > tail.length) return;
      const code = Number(tail.subarray(at + mark.length, at + length));
      end({ bytes: Buffer.concat(chunks).subarray(0, at - tail.length), code });
    };
    if (stream.closed) close();
    else stream.on("data", take).once("close", close);
  });
}

/**
 * Starts a shell that runs shells, one at a time. Node stands still for milliseconds whenever it starts a process, and
 * for longer the more memory it has; a shell does not. It has a process group of its own, and ends with its stdin.
 */
export function startKeptShell(env: NodeJS.ProcessEnv, inherited: readonly number[]) {
  const mark = randomUUID();
  const child = spawn("/bin/sh", [], {
    cwd: "/",
    env,
    stdio: ["pipe", "pipe", "pipe", ...inherited],
    detached: true,
  }) as ChildProcessWithoutNullStreams;
  const handles = [child, ...(child.stdio.slice(0, 3) as Socket[])];
  child.on("error", () => {});
  child.stdin.on("error", () => {});
  // Where sh is bash, the environment can switch these on.
  child.stdin.write("{ set +euvx; } 2>/dev/null\n");

  return {
    isAlive: () => child.exitCode === null && child.signalCode === null && !child.stdout.closed,
    /** Undefined if the shell died meanwhile. */
    async run(command: ShortCommand): Promise<{ code: number; stdout: Buffer; stderr: Buffer } | undefined> {
      for (const handle of handles) handle.ref();
      const replies = Promise.all([reply(child.stdout, mark), reply(child.stderr, mark)]);
      child.stdin.write(scriptOf(command, mark));
      const [out, err] = await replies;
      // An idle shell must not keep this process alive.
      for (const handle of handles) handle.unref();
      return out && err && { code: out.code, stdout: out.bytes, stderr: err.bytes };
    },
    end: () => void child.stdin.end(),
  };
}
