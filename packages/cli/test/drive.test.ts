import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { openChain } from "@flywheel-factory/ledger/chain";
import { brief, createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { landedTasks, NOTE_PROMPT, pauseAt, reached, resume, WRITE } from "./drive-kit.js";

test("a false claim comes back with the gate's real output, and the unit lands as one commit", async () => {
  const factory = await createFactory({
    script: `${NOTE_PROMPT}
      if [ $FLYWHEEL_ATTEMPT = r1 ]; then echo 41 > sum.txt; else echo 42 > sum.txt; fi
      echo "All tests pass."`,
  });
  const gate = 'seq 50000; echo "Error: expected 42, got $(cat sum.txt)"; grep -q 42 sum.txt';
  factory.addBrief("sum", { gate });
  const start = factory.git("rev-parse", "--short=12", "HEAD");
  const { exitCode, stdout, stderr } = await factory.flywheel("drive");

  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: "" });
  const correction = readFileSync(join(factory.notes, "sum.c1"), "utf8");
  expect(correction).toContain("Error: expected 42, got 41");
  expect(correction.length - readFileSync(join(factory.notes, "sum.r1"), "utf8").length).toBeLessThan(13_000);
  expect(factory.git("log", "--format=%B", `${start}..`)).toBe("Build sum\n\nAll tests pass.\n\nFlywheel-Task: sum\n");
  expect(factory.read("sum.txt")).toBe("42\n");
  expect(factory.git("status", "--porcelain")).toBe("");
  expect(
    factory.git(
      "for-each-ref",
      "--format=%(refname)",
      "refs/heads",
      "refs/flywheel/checkpoints",
      "refs/flywheel/leftovers",
    ),
  ).toBe("refs/heads/main");
  expect(stdout).toContain("sum gate 1: failed (exit code 1): ");
  expect(stdout.split("\n").slice(-4)).toEqual([
    "landed 1 of 1 on main",
    `  ${factory.git("rev-parse", "--short=12", "HEAD")} sum: Build sum`,
    "cost: unknown (2 runs reported none)",
    `next: git log --stat ${start}..main`,
  ]);

  const again = await factory.flywheel("drive");
  expect(again.exitCode).toBe(0);
  expect(again.stdout).toContain("nothing to do");
  expect(factory.events("dispatched")).toHaveLength(2);
});

test("a unit that uses up its attempts is held with its reason, until retry gives it more", async () => {
  const factory = await createFactory({ script: 'echo $FLYWHEEL_ATTEMPT > "$FLYWHEEL_TASK.txt"' });
  factory.addBrief("hard", { gate: "grep -q never hard.txt" });
  factory.addBrief("after", { needs: "hard" });
  const first = await factory.flywheel("drive", "--onto", "night");

  expect(first.exitCode).toBe(5);
  expect(factory.events("dispatched").map(({ attempt }) => attempt)).toEqual(["r1", "c1", "c2"]);
  expect(first.stdout.split("\n").slice(-9)).toEqual([
    "landed 0 of 2 on night",
    "not landed",
    "  after (planned): it needs hard, which has not landed (blocked)",
    "  hard (blocked): 3 of 3 attempts failed; last: gate 1 failed with exit code 1: grep -q never hard.txt",
    "    output: .flywheel/evidence/hard/c2/gate-1.log",
    `    work:   ${factory.cellOf("hard")}`,
    "    fix:    flywheel retry hard",
    "cost: unknown (3 runs reported none)",
    "next: flywheel retry hard && flywheel drive --onto night",
  ]);
  expect(factory.read(factory.cellOf("hard", "hard.txt"))).toBe("c2\n");
  // It follows links, as some test runners do.
  const found = execFileSync("find", ["-L", ".", "-name", "hard.txt"], { cwd: factory.dir, encoding: "utf8" });
  expect(found).toBe("./.flywheel/briefs/hard.txt\n");

  factory.addBrief("hard", { gate: "grep -q c3 hard.txt" });
  const second = await factory.flywheel("drive", "--onto", "night");
  expect(second.exitCode).toBe(5);
  expect(second.stdout).toContain("hard amended .flywheel/briefs/hard.txt");
  expect(factory.events("dispatched")).toHaveLength(3);

  await factory.flywheel("retry", "hard");
  expect((await factory.flywheel("drive")).exitCode).toBe(0);
  expect([landedTasks(factory, "night"), landedTasks(factory)]).toEqual([["hard", "after"], []]);
});

test("an attempt that changes nothing, or ends badly, does not land even under a green gate", async () => {
  const factory = await createFactory({
    script: `${NOTE_PROMPT}; if [ $FLYWHEEL_TASK = dies ]; then ${WRITE}; echo "out of memory" >&2; exit 9; fi`,
    config: { limits: { max_attempts: 2 } },
  });
  for (const id of ["idle", "dies"]) factory.addBrief(id, { gate: "true" });
  const { exitCode, stdout } = await factory.flywheel("drive");

  expect(exitCode).toBe(5);
  expect(stdout).toContain("idle (blocked): 2 of 2 attempts failed; last: the attempt changed nothing");
  expect(stdout).toMatch(/dies \(blocked\): its work passes, but its agent died .*exit 9: out of memory/);
  expect(readFileSync(join(factory.notes, "idle.c1"), "utf8")).toContain("changed nothing");
  expect(landedTasks(factory)).toEqual([]);
});

test("a stray edit, one under .flywheel/ too, goes back and never lands", async () => {
  const factory = await createFactory({
    files: { LICENSE: "MIT\n" },
    script: `${NOTE_PROMPT}; ${WRITE}
      case $FLYWHEEL_TASK.$FLYWHEEL_ATTEMPT in
        stray.r1) echo mine >> LICENSE ;;
        stray.c1) git show $FLYWHEEL_BASE:LICENSE > LICENSE ;;
        sly.r1) mkdir .flywheel; echo {} > .flywheel/config.json ;;
        sly.c1) rm -r .flywheel ;;
      esac`,
  });
  for (const id of ["stray", "sly"]) factory.addBrief(id);
  const { exitCode, all } = await factory.flywheel("drive");

  expect(exitCode, all).toBe(0);
  expect(readFileSync(join(factory.notes, "stray.c1"), "utf8")).toMatch(/outside what you own.*LICENSE/);
  expect(readFileSync(join(factory.notes, "sly.c1"), "utf8")).toMatch(/outside what you own.*\.flywheel\/config\.json/);
  expect(factory.git("diff", "--name-only", "HEAD~2")).toBe("sly.txt\nstray.txt");
});

test("units wait for their needs, for a free worker and for the paths that they own", async () => {
  const factory = await createFactory({
    script: `case $FLYWHEEL_TASK in
      a | b) echo $FLYWHEEL_TASK >> shared.txt ;;
      *) ${WRITE} ;;
    esac`,
    worker: { max_parallel: 2 },
  });
  factory.addBrief("a", { owns: "shared.txt (new)", gate: "grep -q a shared.txt" });
  factory.addBrief("b", { owns: "sh*.txt", gate: "grep -q b shared.txt" });
  factory.addBrief("c", { needs: "f", gate: "test -f c.txt -a -f f.txt" });
  for (const id of ["d", "e", "f"]) factory.addBrief(id);
  const { exitCode, all } = await factory.flywheel("drive");

  expect(exitCode, all).toBe(0);
  const story = factory.events().map(({ task, kind }) => `${task} ${kind}`);
  expect(story.indexOf("b dispatched")).toBeGreaterThan(story.indexOf("a landed"));
  expect(story.indexOf("c dispatched")).toBeGreaterThan(story.indexOf("f inspected"));
  let running = 0;
  for (const { kind } of factory.events()) {
    running += Number(kind === "dispatched") - Number(kind === "finished");
    expect(running).toBeLessThanOrEqual(2);
  }
  expect(factory.events("dispatched")).toHaveLength(6);
  expect(factory.read("shared.txt")).toBe("a\nb\n");
});

test("briefs are added, mended and taken away while it runs", async () => {
  const factory = await createFactory({ script: `[ $FLYWHEEL_TASK != slow ] || ${pauseAt("slow")}; ${WRITE}` });
  factory.addBrief("slow");
  factory.addBrief("mended", { gate: [] });
  factory.addBrief("dropped", { gate: [] });
  factory.addBrief("edited", { needs: "nobody" });
  factory.addBrief("twin");
  factory.write({ ".flywheel/briefs/twin.md": "A copy." });
  const drive = factory.flywheel("drive");
  await reached(factory, "slow");

  for (const id of ["late", "mended", "edited"]) factory.addBrief(id);
  for (const name of ["dropped.txt", "twin.md"]) rmSync(join(factory.dir, ".flywheel/briefs", name));
  resume(factory, "slow");
  const { exitCode, all } = await drive;

  expect(exitCode, all).toBe(0);
  expect(landedTasks(factory).sort()).toEqual(["edited", "late", "mended", "slow", "twin"]);
});

test("each bad brief gets its cause and its fix, and the good ones land", async () => {
  const factory = await createFactory();
  factory.addBrief("good");
  factory.addBrief("untidy", { owns: "untidy.txt" });
  factory.addBrief("no-gate", { gate: [] });
  factory.addBrief("no-owns", { owns: [] });
  factory.addBrief("typo", { gaet: "true" });
  factory.addBrief("behind", { needs: "typo" });
  factory.addBrief("lonely", { needs: "godo" });
  factory.addBrief("hen", { needs: "egg" });
  factory.addBrief("egg", { needs: "hen" });
  factory.addBrief("two words");
  factory.write({
    ".flywheel/briefs/good.delta.txt": "No brief.",
    ".flywheel/briefs/README.md": "No brief.",
    ".flywheel/briefs/empty.txt": "",
    ".flywheel/briefs/folder.txt/inside": "",
  });
  const { exitCode, stdout, stderr } = await factory.flywheel("drive");

  expect({ exitCode, stderr }).toEqual({ exitCode: 5, stderr: "" });
  expect(landedTasks(factory).sort()).toEqual(["good", "untidy"]);
  expect(stdout).toMatch(/lint: .flywheel\/briefs\/untidy.txt: problem/);
  const summary = stdout.slice(stdout.indexOf("landed 2 of 12 on main"));
  for (const line of [
    /no-gate \(refused\): .*gate.*\n +fix: /,
    /no-owns \(refused\): .*owns.*\n +fix: /,
    /typo \(refused\): .*gaet.*\n +fix: .*gate/,
    /behind \(planned\): it needs typo, whose brief was refused/,
    /lonely \(planned\): .*"godo", which is not a known unit\n +fix: /,
    /\(planned\): needs form a cycle: .*hen.*\n +fix: /,
    /two words \(refused\): .*\n +fix: +rename/,
    /empty \(refused\)/,
    /folder \(refused\): .*is a folder/,
  ]) {
    expect(summary).toMatch(line);
  }

  rmSync(join(factory.dir, ".flywheel/briefs/lonely.txt"));
  factory.addBrief("godo");
  expect((await factory.flywheel("drive")).stdout).toMatch(/lonely.txt, is gone\n +fix: .*flywheel withdraw lonely/);
});

test("a set-up that cannot work is named with its fix, and nothing is spent", async () => {
  const factory = await createFactory({ worker: { adapter: "claude", command: undefined, max_parallel: 1 } });
  for (const id of ["a", "b", "c"]) factory.addBrief(id);
  const fails = async (pattern, options = {}) => {
    const { exitCode, stderr } = await factory.start(["drive"], options);
    expect(exitCode).toBe(1);
    expect(stderr).toMatch(/^flywheel drive: .+\n {2}fix: .+$/);
    expect(stderr).toMatch(pattern);
  };

  await fails(/claude.*\n.*npm install/);
  await fails(/repository/, { cwd: factory.notes });
  factory.write({ ".flywheel/config.json": "{ workers" });
  await fails(/config.json is not valid JSON/);
  expect(factory.events().map(({ kind }) => kind)).toEqual(["opened"]);

  const workers = [{ name: "default", adapter: "command", command: "no-such-agent" }];
  factory.write({ ".flywheel/config.json": JSON.stringify({ workers }) });
  const { exitCode, stdout } = await factory.flywheel("drive");
  expect(exitCode).toBe(5);
  expect(stdout).toMatch(/b, c \(planned\): the agent did not start: .*no-such-agent/);
  expect(factory.events("dispatched")).toHaveLength(1);
  expect(factory.events("inspected")).toEqual([]);
});

test("dependencies are installed in each cell from the lockfile, and a broken install starts no agent", async () => {
  const dependencies = { greet: "file:vendor/greet" };
  const packages = {
    "": { name: "app", dependencies },
    "node_modules/greet": { resolved: "vendor/greet", link: true },
    "vendor/greet": { version: "1.0.0" },
  };
  const factory = await createFactory({
    files: {
      "package.json": JSON.stringify({ name: "app", dependencies }),
      "package-lock.json": "{}",
      "vendor/greet/package.json": JSON.stringify({ name: "greet", version: "1.0.0" }),
      "vendor/greet/index.js": 'module.exports = "hello";',
    },
    script: `node -p 'require("greet")' > a.txt`,
    env: { npm_config_offline: "true", npm_config_update_notifier: "false" },
  });
  factory.addBrief("a", { gate: `test "$(cat a.txt)" = "$(node -p 'require("greet")')"` });
  const broken = await factory.flywheel("drive");
  expect(broken.exitCode).toBe(5);
  expect(broken.stdout).toMatch(/a \(planned\): main is red.*the set-up `npm ci.*install.log/);
  expect(factory.events("dispatched")).toEqual([]);

  factory.commit({ "package-lock.json": JSON.stringify({ name: "app", lockfileVersion: 3, packages }) });
  const { exitCode, all } = await factory.flywheel("drive");
  expect(exitCode, all).toBe(0);
  expect(factory.read("a.txt")).toBe("hello\n");
  expect(existsSync(join(factory.dir, "node_modules"))).toBe(false);
});

test("config and briefs work the same when they are committed, and a title stays text", async () => {
  const factory = await createFactory();
  rmSync(join(factory.dir, ".flywheel/.gitignore"));
  await factory.flywheel("init");
  const title = "--amend $(touch x) and %s";
  factory.commit({ ".flywheel/briefs/a.txt": brief(title, { owns: "a.txt (new)", gate: "test -f a.txt" }) });
  factory.addBrief("b");
  const { exitCode, stdout } = await factory.flywheel("drive", "--json");

  expect(exitCode).toBe(0);
  const { landed } = JSON.parse(stdout).outcome;
  expect(landed.map(({ task }) => task)).toEqual(landedTasks(factory));
  expect(factory.git("log", "--format=%s")).toContain(title);
  expect(factory.git("diff", "--name-only", "HEAD~2")).toBe("a.txt\nb.txt");
  expect(factory.git("status", "--porcelain")).toBe("?? .flywheel/briefs/b.txt");
});

test("a second drive waits for the first, and no unit runs twice", async () => {
  const factory = await createFactory({ script: `${pauseAt("work")}; ${WRITE}` });
  for (const id of ["a", "b"]) factory.addBrief(id);
  const first = factory.flywheel("drive");
  await reached(factory, "work");
  const second = factory.flywheel("drive");
  await new Promise((spoke) => second.stderr.once("data", spoke));
  resume(factory, "work");

  expect((await first).exitCode).toBe(0);
  expect(await second).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("another drive is running") });
  expect(factory.events("dispatched")).toHaveLength(2);
  expect(landedTasks(factory).sort()).toEqual(["a", "b"]);
});

test("20 units at 10 workers all land, with the checkout clean and the chain intact", async () => {
  const factory = await createFactory({
    // No worker goes on until ten have started.
    script: `touch "$NOTES/$FLYWHEEL_TASK"; until [ $(ls "$NOTES" | wc -l) -ge 10 ]; do sleep 0.2; done; ${WRITE}`,
    worker: { max_parallel: 10 },
  });
  const ids = Array.from({ length: 20 }, (_, index) => `u${index + 10}`);
  for (const id of ids) factory.addBrief(id);
  const { exitCode, stdout, stderr } = await factory.flywheel("drive");

  expect({ exitCode, stderr }, stdout).toEqual({ exitCode: 0, stderr: "" });
  expect(stdout).toContain("landed 20 of 20 on main");
  expect(landedTasks(factory).sort()).toEqual(ids);
  expect(factory.events("dispatched")).toHaveLength(20);
  expect(factory.git("status", "--porcelain")).toBe("");
  expect((await openChain(factory.ledger).verify()).seq).toBe(factory.events().length);
});
