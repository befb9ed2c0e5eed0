import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createFactory, eventually } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { landedTasks, pauseAt, reached, resume, WRITE } from "./drive-kit.js";

/** A gate that leaves its name in the notes each time that it runs. */
const counted = (name, then = "true") => `echo ${name} >> "$NOTES/runs"; ${then}`;
const runs = ({ notes }) => readFileSync(join(notes, "runs"), "utf8").trim().split("\n");
const plan = ({ flywheel }, task) => flywheel("log", "--task", task, "--kind", "planned");

test("an honest unit runs each gate once, a flake is shown, and a green base is not checked again", async () => {
  const factory = await createFactory({ config: { integration: { gates: [counted("suite")] } } });
  const { addBrief, flywheel, events } = factory;
  addBrief("a", { gate: counted("a") });
  expect((await flywheel("drive")).exitCode).toBe(0);
  expect(runs(factory)).toEqual(["suite", "a", "suite"]);
  expect(events("validated").map(({ gate, reused }) => [gate, reused])).toEqual([
    ["1", undefined],
    ["1", true],
    ["i1", undefined],
  ]);

  addBrief("b", { gate: '! mkdir "$NOTES/once"' });
  const { stdout, exitCode } = await flywheel("drive");
  expect(exitCode).toBe(0);
  expect(stdout).toContain(
    'flaky: failed, then passed on the same tree\n  b: ! mkdir "$NOTES/once"\n    output: .flywheel/evidence/b/r1/gate-1.log\ncost',
  );
  expect((await flywheel("explain", "b")).stdout).toContain("gate 1: pass (flaky");
  expect([events("dispatched").length, events("base_checked").length]).toEqual([2, 1]);
});

test("a red base holds every new unit but its fix, and the rest follow the fix", async () => {
  const factory = await createFactory({ config: { integration: { gates: ["test -f mend.txt"] } } });
  const { addBrief, flywheel, events } = factory;
  addBrief("a");
  addBrief("other", { kind: "fix", proof: "none (it is new)" });
  const held = await flywheel("drive");
  expect(held.exitCode).toBe(5);
  expect(held.stdout).toMatch(
    /a, other \(planned\): main is red at \w+, .*`test -f mend.txt` fails with exit code 1.*\n +fix: .*kind: fix/,
  );
  expect((await flywheel("next")).stdout).toMatch(/^HOLD a: main is red/);
  const { andon } = JSON.parse((await flywheel("factory", "--json")).stdout);
  const [alarm, ofUnit] = [andon.find(({ signal }) => signal === "red-base"), andon.find(({ task }) => task === "a")];
  expect(alarm).toMatchObject({ what: expect.stringContaining("main is red"), next: ofUnit.next });
  expect(events("dispatched")).toEqual([]);

  addBrief("mend", { kind: "fix" });
  expect((await flywheel("drive")).exitCode).toBe(0);
  expect(events("dispatched")[0].task).toBe("mend");
});

test("a unit waits unblamed behind a tip that went red, and lands once the tip is mended", async () => {
  const factory = await createFactory({
    script: `${pauseAt("$FLYWHEEL_TASK")}; ${WRITE}`,
    config: { integration: { gates: ["test ! -e broken"] } },
  });
  const { addBrief, start, events, commit, git } = factory;
  addBrief("a");
  addBrief("b");
  const drive = start(["drive"]);
  await Promise.all([reached(factory, "a"), reached(factory, "b")]);
  commit({ broken: "" });
  resume(factory, "a");
  await eventually(() => expect(events("landing_deferred")).toMatchObject([{ task: "a", cause: "base" }]));
  git("revert", "--no-edit", "HEAD");
  await eventually(() => expect(landedTasks(factory)).toEqual(["a"]));
  resume(factory, "b");
  expect((await drive).exitCode).toBe(0);
  expect(events("dispatched")).toHaveLength(2);
  expect(events("validated").filter(({ rc }) => rc)).toMatchObject([
    { gate: "i1", reason: "inconclusive", cause: "base" },
  ]);
});

test("a missing tool spends no attempt, and the same work lands once it is there", async () => {
  const { addBrief, flywheel, events, env } = await createFactory();
  addBrief("a", { gate: "linter a.txt" });
  const held = await flywheel("drive");
  expect(held.exitCode).toBe(5);
  expect(held.stdout).toMatch(/a \(finished\): it cannot be measured here.*the command linter/);
  expect(held.stdout).toContain("install linter, or put it on PATH");

  writeFileSync(join(env.PATH, "linter"), "#!/bin/sh\n", { mode: 0o755 });
  expect((await flywheel("drive")).exitCode).toBe(0);
  expect(events("dispatched")).toHaveLength(1);
  expect(events("inspected")).toMatchObject([{ verdict: "pass" }]);
});

test("a mistyped gate is mended with retry, and the same work lands", async () => {
  const { addBrief, flywheel, events } = await createFactory();
  addBrief("a", { gate: "tset -f a.txt" });
  expect((await flywheel("drive")).stdout).toContain("if the gate is wrong, mend the brief first");
  addBrief("a", { gate: "test -f a.txt" });
  expect((await flywheel("retry", "aa")).all).toContain("did you mean a?");
  expect((await flywheel("retry", "a")).exitCode).toBe(0);
  expect((await flywheel("drive")).exitCode).toBe(0);
  expect(events("dispatched")).toHaveLength(1);
});

test("what a drive would pass over is named before it starts", async () => {
  const { addBrief, flywheel, write } = await createFactory();
  addBrief("a", { gate: "sh ./check.sh && test -f a.txt" });
  const strays = ["v1.2.txt", "notes", "a.delta.txt", "a.txt~", ".DS_Store", "README.md", "old/b.txt"];
  write({ "check.sh": "", "a.txt": "", ...Object.fromEntries(strays.map((name) => [`.flywheel/briefs/${name}`, ""])) });
  const json = async (...args) => JSON.parse((await flywheel(...args, "--json")).stdout);

  expect((await json("drive", "--dry-run")).preview).toMatchObject({
    unseen: [{ path: "check.sh", command: "sh ./check.sh && test -f a.txt" }],
    misnamed: [".flywheel/briefs/notes", ".flywheel/briefs/v1.2.txt"],
  });
  expect((await json("lint", ".flywheel/briefs/a.txt")).findings).toContainEqual(
    expect.objectContaining({ code: "gate-uses-uncommitted", message: expect.stringContaining("check.sh") }),
  );
  expect((await flywheel("lint", "a")).stderr).toContain("did you mean .flywheel/briefs/a.txt?");
  expect((await flywheel("next")).stdout).toBe("HOLD a: its brief is not planned yet; flywheel drive");
  expect((await json("context")).waiting).toMatchObject([{ task: "a", fix: "flywheel drive" }]);
});

test("a reading is reused until what it depends on changes, and never before a gate that must run", async () => {
  const factory = await createFactory({ config: { worktree: { carry: [".env"] }, gates: { reruns: 0 } } });
  const { addBrief, flywheel, start, write, notes } = factory;
  write({ ".env": "A=1" });
  addBrief("a", { gate: [counted("build"), counted("test", 'test -e "$NOTES/ready"')], "live-gate": counted("live") });
  await plan(factory, "a");
  await flywheel("run", "a", "--worktree");
  async function ran(args = [], env = {}) {
    writeFileSync(join(notes, "runs"), "");
    await start(["validate", "a", ...args], { env });
    return runs(factory).join(" ");
  }
  expect((await flywheel("validate", "a")).stdout).toContain("a live-gate: 1 declared, not run (--live)");
  writeFileSync(join(notes, "ready"), "");
  expect(await ran()).toBe("build test");
  expect(await ran([], { SSH_TTY: "/dev/pts/9" })).toBe("");
  write({ ".env": "A=22" });
  expect(await ran()).toBe("build test");
  expect(await ran(["--live"])).toBe("build test live");
  expect(await ran(["--live"])).toBe("build test live");
  expect(await ran([], { MODE: "strict" })).toBe("build test");
});

test("a reading and a green base are taken again once the toolchain has changed", async () => {
  const factory = await createFactory({ config: { integration: { gates: ["true"] } } });
  const { addBrief, flywheel, events, env, outside } = factory;
  const install = (path, text) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { mode: 0o755 });
  };
  const manager = join(env.HOME, ".pyenv");
  install(join(manager, "shims/python"), `#!/bin/sh\ngrep -q old ${manager}/version`);
  install(join(manager, "version"), "old");
  install(join(outside, "opt/compiler"), "#!/bin/sh\nexit 0");
  symlinkSync(join(outside, "opt/compiler"), join(env.PATH, "compiler"));
  env.PATH = `${manager}/shims:${env.PATH}`;
  addBrief("a", { gate: "compiler && python" });
  await flywheel("drive", "--no-land");
  const validate = async () => {
    await flywheel("validate", "a");
    const { rc, reused = false } = events("validated").at(-1);
    return { rc, reused };
  };
  expect(await validate()).toEqual({ rc: 0, reused: true });

  install(join(manager, "version"), "newer");
  expect(await validate()).toEqual({ rc: 1, reused: false });
  install(join(manager, "version"), "old");
  expect(await validate()).toEqual({ rc: 0, reused: false });
  install(join(outside, "opt/compiler"), "#!/bin/sh\nexit 13");
  expect(await validate()).toEqual({ rc: 13, reused: false });

  await flywheel("withdraw", "a");
  addBrief("b");
  await flywheel("drive", "--no-land");
  expect(events("base_checked")).toHaveLength(2);
});

test("the machine's faults are told from the work's in any language", async () => {
  const { addBrief, flywheel, events } = await createFactory({ env: { LANG: "C.UTF-8", LANGUAGE: "de" } });
  addBrief("a", { gate: "linter a.txt" });
  addBrief("b", { gate: 'test -f b.txt && test "$LANG $LANGUAGE" = "C.UTF-8 en"' });
  expect((await flywheel("drive")).stdout).toContain("install linter, or put it on PATH");
  expect(events("dispatched")).toHaveLength(2);
  expect(events("landed")).toMatchObject([{ task: "b" }]);
});

test("a vs-base pass is on the record with both runs, and lands", async () => {
  const { addBrief, flywheel, events } = await createFactory();
  addBrief("a", { "gate[vs-base]": "echo FAIL old; exit 3", "fail-match": "^FAIL" });
  expect((await flywheel("drive")).stdout).toContain(
    "a gate 2: pass (vs-base: exit code 3 here and exit code 3 on the base)",
  );
  expect(events("validated")[1]).toMatchObject({
    rc: 0,
    reason: "vs-base",
    vs_base: { rc: 3, base_rc: 3, failing: 1, new: [] },
  });
  expect(events("landed")).toHaveLength(1);
  expect((await flywheel("verify")).exitCode).toBe(0);
});

test("a quiet gate waits for another process's agent, and no agent starts meanwhile", async () => {
  const factory = await createFactory({ script: `[ "$FLYWHEEL_TASK" != slow ] || ${pauseAt("slow")}; ${WRITE}` });
  const { addBrief, flywheel, start, events, notes } = factory;
  addBrief("timed", { "gate[quiet]": pauseAt("timed") });
  for (const task of ["slow", "late"]) addBrief(task);
  for (const task of ["timed", "slow", "late"]) await plan(factory, task);
  await flywheel("run", "timed", "--worktree");
  const slow = start(["run", "slow", "--worktree"]);
  await reached(factory, "slow");

  const validate = start(["validate", "timed"]);
  await eventually(async () => expect((await flywheel("next")).stdout).toContain("WAIT late: a quiet gate"));
  expect(await flywheel("run", "late", "--worktree")).toMatchObject({
    exitCode: 6,
    stderr: expect.stringContaining("quiet"),
  });
  expect(existsSync(join(notes, "timed.pid"))).toBe(false);
  resume(factory, "slow");
  await reached(factory, "timed");
  expect(events("finished")).toHaveLength(2);
  resume(factory, "timed");
  expect([(await slow).exitCode, (await validate).exitCode]).toEqual([0, 0]);
});

test("gates.env_allow keeps from a gate all but the names that it and the brief give", async () => {
  const factory = await createFactory({
    env: { SECRET: "s", DB_URL: "d", TOKEN: "t" },
    config: { gates: { env_allow: ["NOTES", "DB_*"] } },
  });
  factory.addBrief("a", { "needs-env": "TOKEN", gate: counted('"$SECRET,$DB_URL,$TOKEN"') });
  expect((await factory.flywheel("drive")).exitCode).toBe(0);
  expect(runs(factory)).toEqual([",d,t"]);
});

test("gates.max_parallel lets no gate start beside another unit's", async () => {
  const factory = await createFactory({ config: { gates: { max_parallel: 1 } } });
  for (const task of ["a", "b"]) factory.addBrief(task, { gate: counted("start", `sleep 1; ${counted("end")}`) });
  expect((await factory.flywheel("drive", "--no-land")).exitCode).toBe(0);
  expect(runs(factory)).toEqual(["start", "end", "start", "end"]);
});

test("gates.yardsticks holds a unit that passes by changing a file named there", async () => {
  const factory = await createFactory({
    files: { "want/a": "done and more\n", "plain/b": "done and more\n" },
    script: `${WRITE}; cp "$FLYWHEEL_TASK.txt" */"$FLYWHEEL_TASK"`,
    config: { limits: { max_attempts: 1 }, gates: { yardsticks: ["want/"] } },
  });
  factory.addBrief("a", { owns: "a.txt (new), want/a", gate: "grep -qf want/a a.txt" });
  factory.addBrief("b", { owns: "b.txt (new), plain/b", gate: "grep -qf plain/b b.txt" });
  const { stdout } = await factory.flywheel("drive");
  expect(stdout).toMatch(/only with its change to .*want\/a/);
  expect(landedTasks(factory)).toEqual(["b"]);
});

test("supervise measures what nobody has, and again when the files change", async () => {
  const factory = await createFactory();
  const { addBrief, flywheel, write } = factory;
  addBrief("a", { gate: "grep -q mended a.txt" });
  await plan(factory, "a");
  await flywheel("run", "a", "--worktree");
  expect(await flywheel("supervise", "--once")).toMatchObject({
    exitCode: 5,
    stdout: expect.stringMatching(/a gate 1: failed.*a would not pass$/s),
  });
  expect(await flywheel("supervise", "--once")).toMatchObject({ exitCode: 0, stdout: "nothing to measure" });

  const watching = factory.start(["supervise", "--interval", "50ms"]);
  write({ ".flywheel/worktrees/a/a.txt": "mended" });
  await eventually(() => expect(factory.events("validated").at(-1).rc).toBe(0));
  watching.kill("SIGINT");
  expect(await watching).toMatchObject({ exitCode: 130, stdout: expect.stringContaining("a gate 1: pass") });
});

test("supervise follows an edited brief, as validate does", async () => {
  const factory = await createFactory();
  const { addBrief, flywheel } = factory;
  addBrief("a", { gate: "grep -q mended a.txt" });
  await plan(factory, "a");
  await flywheel("run", "a", "--worktree");
  expect((await flywheel("supervise", "--once")).exitCode).toBe(5);
  addBrief("a", { gate: "test -f a.txt" });
  expect(await flywheel("supervise", "--once")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("a gate 1: pass"),
  });
});

test("lint --probe tells a red gate from one that cannot run, and lint and drive warn of a shared gate", async () => {
  const factory = await createFactory();
  const { addBrief, flywheel } = factory;
  addBrief("a", { gate: "true" });
  addBrief("b", { gate: ["true", "./new.sh", "linter ."] });
  await plan(factory, "a");
  expect((await flywheel("lint", ".flywheel/briefs/a.txt", "--probe")).stderr).toMatch(/0 problems, 0 warnings$/);
  const { exitCode, stdout } = await flywheel("lint", ".flywheel/briefs/b.txt", "--probe", "--json");
  expect(exitCode).toBe(1);
  expect(JSON.parse(stdout).findings.map(({ severity, code }) => `${severity} ${code}`)).toEqual([
    "warning shared-gate",
    "warning gate-red-on-base",
    "problem gate-cannot-run",
  ]);
  expect((await flywheel("drive", "--dry-run")).stdout).toContain("warning a, b share a gate");
});
