import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { eventually, isAlive, tempDir } from "@flywheel-factory/testing";
import { execa } from "execa";
import { describe, expect, it, onTestFinished } from "vitest";
import { runShell, spawnSupervised } from "../index.js";
import { isLocked, tryLock } from "../locks.js";
import { exitStatus } from "./exit.js";
import { MARKED_BY_PS } from "./watchdog.js";

const BUILT = new URL("../../dist/index.js", import.meta.url).href;
const env = { PATH: process.env.PATH };
const onLinux = process.platform === "linux";
const start = (script, options = {}) =>
  spawnSupervised({ command: "bash", args: ["-c", script], cwd: tempDir(), env, ...options });
const firstLine = async (stream) => (await once(createInterface(stream), "line"))[0];

/** Prints its own pid and its children's. All ignore TERM, and on Linux one leaves the group. */
const STUBBORN = `trap '' TERM; sleep 600 & a=$!; ${onLinux ? "setsid" : ""} sleep 600 & echo $$ $a $!; wait`;

describe("spawnSupervised", () => {
  it("passes input, output, arguments and the exit code through", async () => {
    const args = ["-c", 'cat; printf "[%s]" "$@" >&2; exit 3', "sh", "a b", "$(x)", ""];
    const child = spawnSupervised({ command: "sh", args, cwd: tempDir(), env });
    child.stdin.end("hello");
    expect(await child.exit).toEqual({ code: 3 });
    expect([await text(child.stdout), await text(child.stderr)]).toEqual(["hello", "[a b][$(x)][]"]);
  });

  it("gives the command its folder and only the environment that it was asked to", async () => {
    const cwd = tempDir();
    const child = start('echo "$PWD $(pwd -P) $ONE [$HOME] $$"', {
      cwd,
      env: { ...env, ONE: "1", HOME: undefined },
    });
    expect(await text(child.stdout)).toBe(`${cwd} ${cwd} 1 [] ${child.pid}\n`);
  });

  it.each([{ command: "no-such-program" }, { cwd: "/no-such-folder" }])(
    "exits 127 and names what is missing: %o",
    async (missing) => {
      const child = start("true", missing);
      child.stdin.end("x".repeat(1_000_000));
      expect(await child.exit).toEqual({ code: 127 });
      expect(await text(child.stderr)).toContain(Object.values(missing)[0]);
    },
  );

  it("refuses an argument that no process can take", () => {
    expect(() => start("a\0b")).toThrow(expect.objectContaining({ code: "cell" }));
  });

  it("reports death by a signal, even when the command kills its whole group", async () => {
    const exit = await start("kill -KILL 0").exit;
    expect([exit, exitStatus(exit)]).toEqual([{ signal: "SIGKILL" }, 137]);
  });

  it("loses no output and ends a background child that keeps stdout open", async () => {
    const child = start("sleep 600 & echo $! >&2; head -c 5000000 /dev/zero");
    expect((await text(child.stdout)).length).toBe(5_000_000);
    await child.exit;
    expect(isAlive(Number(await text(child.stderr)))).toBe(false);
  });

  it("ends the output even if a process that escaped keeps it open", async () => {
    const child = start("set -m; env -i /bin/sh -c 'echo $$; exec sleep 600' & read -r _");
    const pid = Number(await firstLine(child.stdout));
    onTestFinished(() => void process.kill(pid, "SIGKILL"));
    child.stdin.end("\n");
    expect(await child.exit).toEqual({ code: 0 });
    await text(child.stderr);
  });

  it("lets the main process tidy up on TERM", async () => {
    const child = start("trap 'echo tidied >&2; exit 7' TERM; echo ready; sleep 600 & wait");
    await firstLine(child.stdout);
    child.stop();
    expect(await child.exit).toEqual({ code: 7 });
    expect(await text(child.stderr)).toContain("tidied");
  });

  it("leaves no process when aborted, though they ignore TERM", async () => {
    const abort = new AbortController();
    const child = start(STUBBORN, { signal: abort.signal });
    const pids = (await firstLine(child.stdout)).split(" ").map(Number);
    abort.abort();
    expect(await child.exit).toEqual({ signal: "SIGKILL" });
    expect(pids.filter(isAlive)).toEqual([]);
  });

  it("stops at once if the signal has already aborted", async () => {
    expect(await start("sleep 600", { signal: AbortSignal.abort() }).exit).toEqual({ signal: "SIGTERM" });
  });

  it("can find a tree's processes with ps, as it must where there is no /proc", async () => {
    const marker = `MARK_${process.pid}`;
    const child = start("echo ready; read -r _", { env: { ...env, [marker]: "1" } });
    await firstLine(child.stdout);
    expect((await execa("sh", ["-c", MARKED_BY_PS, "sh", marker])).stdout).toBe(String(child.pid));
    child.stdin.end();
  });

  it("passes on one blocking write that is larger than any pipe, while its writer lives", async () => {
    const child = start("dd if=/dev/zero bs=3000000 count=1 2>/dev/null; echo; read -r _");
    expect(await firstLine(child.stdout)).toHaveLength(3_000_000);
    child.stdin.end();
  });

  it("leaves other trees alone", async () => {
    const other = start("cat");
    await start("true").exit;
    other.stdin.end();
    expect(await other.exit).toEqual({ code: 0 });
  });

  it("keeps a lock for as long as the tree lives, without handing it to the command", async () => {
    const path = join(tempDir(), "lease");
    const lock = tryLock(path);
    const child = start("for fd in 3 4 5; do (: >&$fd) 2>/dev/null && echo $fd; done; cat", { holds: [lock] });
    lock.release();
    expect(isLocked(path)).toBe(true);
    child.stdin.end();
    await child.exit;
    expect([isLocked(path), await text(child.stdout)]).toEqual([false, ""]);
  });

  it("leaves no process after kill -9 of the parent, and frees the lease only then", async () => {
    const lease = join(tempDir(), "lease");
    const program = `
      const { spawnSupervised } = await import(process.argv[1]);
      const { tryLock } = await import(process.argv[1]);
      const holds = [tryLock(process.argv[2])];
      spawnSupervised({ command: "bash", args: ["-c", process.argv[3]], cwd: "/", env: process.env, holds })
        .stdout.pipe(process.stdout);`;
    const parent = execa(process.execPath, ["--input-type=module", "-e", program, BUILT, lease, STUBBORN], {
      reject: false,
    });
    const pids = (await firstLine(parent.stdout)).split(" ").map(Number);
    expect(pids.filter(isAlive)).toHaveLength(3);
    parent.kill("SIGKILL");
    await eventually(() => expect(isLocked(lease)).toBe(false));
    expect(pids.filter(isAlive)).toEqual([]);
  });
});

describe("runShell", () => {
  const run = async (script, options = {}) => {
    const logPath = join(tempDir(), "new", "log");
    return {
      ...(await runShell({ script, cwd: tempDir(), env, logPath, ...options })),
      log: readFileSync(logPath, "utf8"),
    };
  };

  it("logs both streams in order, with no input", async () => {
    expect(await run("echo 1; echo 2 >&2; cat; echo 3; exit 4")).toMatchObject({
      exit: { code: 4 },
      timedOut: false,
      log: "1\n2\n3\n",
    });
  });

  it("keeps what came before a write to /dev/stderr or /dev/stdout", async () => {
    const script = "echo 1; echo 2 > /dev/stderr; echo 3 | tee /dev/stdout; echo 4";
    expect(await run(script)).toMatchObject({ exit: { code: 0 }, log: "1\n2\n3\n3\n4\n" });
    expect(await text(start(script).stdout)).toBe("1\n3\n3\n4\n");
  });

  it.runIf(onLinux)("ends the script and throws if the log cannot be written", async () => {
    await expect(run("yes", { logPath: "/dev/full" })).rejects.toThrow("cannot write /dev/full");
  });

  it("ends a script that runs past its limit", async () => {
    expect(await run("sleep 600", { timeoutMs: 50 })).toMatchObject({ exit: { signal: "SIGTERM" }, timedOut: true });
  });

  it("takes a limit of months as a long one", async () => {
    expect(await run("sleep 0.05", { timeoutMs: 2 ** 33 })).toMatchObject({ exit: { code: 0 }, timedOut: false });
  });
});
