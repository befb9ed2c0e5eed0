import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { isAlive, outerPid, PRINT_PID, requireSandbox, tempDir } from "@flywheel-factory/testing";
import { beforeEach, expect, test } from "vitest";
import { probeSandbox, runShell, spawnSupervised } from "../index.js";
import { cachePaths, exitStatus } from "../internal.js";

beforeEach(requireSandbox);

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

const start = (script) =>
  spawnSupervised({ command: "bash", args: ["-c", script], cwd: tempDir(), env: { PATH }, sandbox: { writable: [] } });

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
  await expect.poll(() => isAlive(pid), { timeout: 60_000 }).toBe(false);
});

test("exit codes and /dev/stderr are as they are outside", async () => {
  expect(await run("echo 1; echo 2 > /dev/stderr; echo 3; exit 4")).toEqual({ rc: 4, log: "1\n2\n3\n" });
  expect((await run("kill -KILL $$")).rc).toBe(137);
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
  mkdirSync(join(HOME, ".cargo"));
  expect(cachePaths({ HOME, PATH: bin, GOCACHE: "off" })).toEqual(
    [".cache", "go/pkg", ".cargo"].map((each) => join(HOME, each)),
  );
});
