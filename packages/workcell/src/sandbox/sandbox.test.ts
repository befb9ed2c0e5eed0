import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { eventually, isAlive, outerPid, PRINT_PID, requireSandbox, tempDir } from "@flywheel-factory/testing";
import { execa } from "execa";
import { beforeEach, expect, test } from "vitest";
import { probeSandbox, runShell, spawnSupervised } from "../index.js";
import { cachePaths } from "../internal.js";
import { isLocked, tryLock } from "../locks.js";
import { exitStatus } from "../processes/exit.js";

beforeEach(requireSandbox);

const BUILT = new URL("../../dist/index.js", import.meta.url).href;
const PATH = process.env.PATH;
const onLinux = test.runIf(process.platform === "linux");

async function run(script, { cwd = tempDir(), env = {}, ...sandbox } = {}) {
  const logPath = join(tempDir(), "log");
  const { exit } = await runShell({
    script,
    cwd,
    env: { PATH, ...env },
    logPath,
    sandbox: { writable: [], ...sandbox },
  });
  return { rc: exitStatus(exit), log: readFileSync(logPath, "utf8") };
}

const start = (script, options = {}) =>
  spawnSupervised({
    command: "bash",
    args: ["-c", script],
    cwd: tempDir(),
    env: { PATH },
    sandbox: { writable: [] },
    ...options,
  });

test("the deepest path decides what is writable, through links and whatever the names", async () => {
  const top = join(tempDir(), `a "b" $c=d`);
  const folders = ["cell", "cell/.git", "cell/kept", "open", "open/shut", "open/shut/again", "other"];
  for (const folder of folders) mkdirSync(join(top, folder), { recursive: true });
  symlinkSync(join(top, "open"), join(top, "link"));
  const within = (...paths) => paths.map((path) => join(top, path));
  const script = `for each in ${folders.join(" ")}; do touch "../$each/x" 2>/dev/null && echo $each; done`;
  const sandbox = {
    cwd: join(top, "cell"),
    writable: within("open/shut/again", "link", "missing"),
    readOnly: within(".", "open/shut", "cell/kept"),
  };

  expect((await run(script, sandbox)).log).toBe("cell\nopen\nopen/shut/again\n");
  expect((await run(script, { ...sandbox, readOnlyCwd: true })).log).toBe("open\nopen/shut/again\n");
});

test("what is read-only cannot be moved away with a folder above it, which can still be written", async () => {
  const top = tempDir();
  const kept = join(top, "a/b/kept");
  mkdirSync(kept, { recursive: true });
  const script = `cd '${top}'; for each in a/b/kept a/b a; do mv $each moved 2>/dev/null && echo $each; done; touch a/b/x`;
  expect(await run(script, { writable: [top], readOnly: [kept] })).toEqual({ rc: 0, log: "" });
  expect([existsSync(kept), existsSync(join(top, "a/b/x"))]).toEqual([true, true]);
});

test.each(["HUP", "INT", "QUIT", "TERM", "USR1", "USR2", "ALRM", "PIPE"])(
  "%s to the command's own group ends it only if it lets it",
  async (name) => {
    expect(await run(`trap 'echo got' ${name}; kill -${name} 0; sleep 0.05; exit 3`)).toEqual({ rc: 3, log: "got\n" });
    expect((await run(`exec sh -c 'kill -${name} 0; exit 3'`)).rc).toBe(128 + constants.signals[`SIG${name}`]);
  },
);

test("TMPDIR is private unless the one given is writable, and a repository can be made there", async () => {
  const TMPDIR = tempDir();
  const script = `set -e; cd "$TMPDIR"; git init -q made; git -C made -c user.name=a -c user.email=a@b commit --allow-empty -qm a`;
  expect(await run(script, { env: { TMPDIR } })).toEqual({ rc: 0, log: "" });
  expect(existsSync(join(TMPDIR, "made"))).toBe(process.platform === "darwin" && TMPDIR.startsWith("/private/tmp/"));
  expect(await run(script, { env: { TMPDIR }, writable: [TMPDIR] })).toEqual({ rc: 0, log: "" });
  expect(existsSync(join(TMPDIR, "made"))).toBe(true);
});

onLinux("what the command line or the environment names can be read but not written, even under /tmp", async () => {
  const [named, inEnv] = [tempDir(), tempDir()];
  for (const folder of [named, inEnv]) writeFileSync(join(folder, "file"), "seen\n");
  const script = `cat '${named}/file' "\${TOOLS#*:}/file"; touch '${named}/x' 2>/dev/null || echo refused`;
  expect((await run(script, { env: { TOOLS: `/bin:${inEnv}` } })).log).toBe("seen\nseen\nrefused\n");
});

onLinux("a tool that PATH reaches through a link can be run", async () => {
  const [bin, elsewhere] = [tempDir(), tempDir()];
  writeFileSync(join(elsewhere, "tool"), "#!/bin/sh\necho ran", { mode: 0o755 });
  symlinkSync(join(elsewhere, "tool"), join(bin, "tool"));
  expect((await run("tool", { env: { PATH: `${bin}:${PATH}` } })).log).toBe("ran\n");
});

test("TERM reaches the command, which has time to tidy up", async () => {
  const child = start("trap 'sleep 0.1; echo tidied >&2; exit 7' TERM; echo ready; while :; do sleep 0.02; done");
  await once(createInterface(child.stdout), "line");
  child.stop();
  expect(await child.exit).toEqual({ code: 7 });
  expect(await text(child.stderr)).toContain("tidied");
});

onLinux("no process survives, not even one that leaves its group and clears its environment", async () => {
  const child = start(`env -i setsid sh -c 'trap "" TERM; ${PRINT_PID}; exec sleep 600' & read -r _`);
  const [line] = await once(createInterface(child.stdout), "line");
  const pid = outerPid(`${line}\n`);
  expect(isAlive(pid)).toBe(true);
  child.stdin.end("\n");
  await child.exit;
  expect(isAlive(pid)).toBe(false);
});

test("a command that has ended cannot stop the next, which can still be stopped", async () => {
  const first = start("true");
  await first.exit;
  const [second, third] = [start("cat"), start("echo ready; exec sleep 600")];
  await once(createInterface(third.stdout), "line");
  first.stop();
  third.stop();
  expect(exitStatus(await third.exit)).toBe(143);
  second.stdin.end("whole");
  expect([await second.exit, await text(second.stdout)]).toEqual([{ code: 0 }, "whole"]);
  const fourth = start("echo ready; exec sleep 600");
  await once(createInterface(fourth.stdout), "line");
  fourth.stop();
  expect(exitStatus(await fourth.exit)).toBe(143);
});

onLinux("a lock lasts as long as the tree, whatever the command kills, and is not handed to it", async () => {
  const path = join(tempDir(), "lease");
  const lock = tryLock(path);
  const script = "for fd in 3 4 5; do (: >&$fd) 2>/dev/null && echo $fd; done; kill -KILL 1 -1; echo ready; cat";
  const child = start(script, { holds: [lock] });
  lock.release();
  expect(await once(createInterface(child.stdout), "line")).toEqual(["ready"]);
  expect(isLocked(path)).toBe(true);
  child.stdin.end();
  await child.exit;
  expect(isLocked(path)).toBe(false);
});

onLinux("kill -9 of the parent ends a later command too, and the lock is held while it tidies up", async () => {
  const [lease, cwd] = [join(tempDir(), "lease"), tempDir()];
  const script = `trap 'sleep 0.1; touch tidied' TERM; ${PRINT_PID}; while :; do sleep 0.02; done 2>/dev/null`;
  const program = `
    const [built, lease, cwd, script] = process.argv.slice(1);
    const { spawnSupervised } = await import(built);
    const { tryLock } = await import(built);
    const start = (script, holds) =>
      spawnSupervised({ command: "bash", args: ["-c", script], cwd, env: process.env, holds, sandbox: { writable: [] } });
    await start("true").exit;
    start(script, [tryLock(lease)]).stdout.pipe(process.stdout);`;
  const parent = execa(process.execPath, ["--input-type=module", "-e", program, BUILT, lease, cwd, script], {
    reject: false,
  });
  const [line] = await once(createInterface(parent.stdout), "line");
  const pid = outerPid(`${line}\n`);
  parent.kill("SIGKILL");
  await eventually(() => expect(isLocked(lease)).toBe(false));
  expect(existsSync(join(cwd, "tidied"))).toBe(true);
  await eventually(() => expect(isAlive(pid)).toBe(false));
});

test("exit codes and /dev/stderr are as they are outside", async () => {
  expect(await run("echo 1; echo 2 > /dev/stderr; echo 3; exit 4")).toEqual({ rc: 4, log: "1\n2\n3\n" });
  expect(await run("kill -KILL $$")).toEqual({ rc: 137, log: "" });
  const missing = spawnSupervised({
    command: "no=such",
    args: [],
    cwd: "/",
    env: { PATH },
    sandbox: { writable: [], readOnlyCwd: true },
  });
  expect(await missing.exit).toEqual({ code: 127 });
});

onLinux("the probe tells a missing bubblewrap from one that may not start", () => {
  const bin = tempDir();
  expect(probeSandbox({ PATH })).toEqual({ ok: true, name: "bubblewrap" });
  expect(probeSandbox({ PATH: bin })).toMatchObject({ ok: false, fix: expect.stringContaining("install bubblewrap") });
  writeFileSync(join(bin, "bwrap"), "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1", { mode: 0o755 });
  expect(probeSandbox({ PATH: bin })).toMatchObject({
    problem: "bubblewrap cannot start here (bwrap: No permissions)",
    fix: expect.stringContaining("user namespaces"),
  });
});

onLinux("the caches are those that exist and those of the tools on PATH", () => {
  const [HOME, bin] = [tempDir(), tempDir()];
  writeFileSync(join(bin, "go"), "");
  mkdirSync(join(HOME, ".cargo/registry"), { recursive: true });
  expect(cachePaths({ HOME, PATH: bin, GOCACHE: "off", JAVA_TOOL_OPTIONS: `-Duser.home=${HOME}` })).toEqual(
    [".cache", "go/pkg", ".cargo/registry"].map((each) => join(HOME, each)),
  );
});
