import { rmSync } from "node:fs";
import { join } from "node:path";
import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { landedTasks, NOTE_PROMPT, pauseAt, pauseAtLanding, reached, resume, WRITE } from "./drive-kit.js";

const COUNT = 'echo >> "$NOTES/runs"';

/** A factory whose units have all passed, and none landed. */
async function waiting(units, setup) {
  const factory = await createFactory({ worker: { max_parallel: 8 }, ...setup });
  for (const [id, header] of Object.entries(units)) factory.addBrief(id, header);
  const ok = async (...args) => {
    const { exitCode, all } = await factory.flywheel(...args);
    expect(exitCode, all).toBe(0);
    return all;
  };
  await ok("drive", "--no-land");
  expect(landedTasks(factory)).toEqual([]);
  factory.write({ "../notes/runs": "" });
  return { ...factory, ok, runs: () => factory.read("../notes/runs").length };
}

const numbered = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`u${index + 1}`, {}]));

test("a green stack is gated once, and lands in needs order as one commit each, on the tree that was measured", async () => {
  const shared = `${COUNT}; true`;
  const factory = await waiting(
    {
      a: { needs: "b", gate: ["test -f a.txt -a -f b.txt -a -f c.txt", shared] },
      b: { needs: "c", gate: shared },
      c: {},
      d: { gate: shared },
    },
    { config: { integration: { gates: [COUNT] } } },
  );
  await factory.ok("land", "--all");

  expect([landedTasks(factory), factory.runs()]).toEqual([["c", "b", "a", "d"], 2]);
  expect(factory.git("log", "--format=%an", "--name-only", "-4").replaceAll("\n", " ")).toBe(
    "Test  d.txt Test  a.txt Test  b.txt Test  c.txt",
  );
  const [head, tree] = factory.git("rev-parse", "HEAD", "HEAD^{tree}").split("\n");
  expect(factory.events("landed").map((event) => [event.head ?? event.commit, event.tree])).toEqual(
    Array(4).fill([head, tree]),
  );
  expect(factory.git("status", "--porcelain")).toBe("");
  await factory.ok("verify", "--all", "--log");
});

test("a red stack is bisected: the others land, and the culprit goes back on the new tip with the output", async () => {
  const factory = await waiting(numbered(8), {
    script: `${NOTE_PROMPT}; ${WRITE}; [ $FLYWHEEL_TASK.$FLYWHEEL_ATTEMPT != u5.r1 ] || echo poison > u5.txt`,
    config: { integration: { gates: [`${COUNT}; ! grep -r poison --include='*.txt' .`] } },
  });
  const { exitCode, stderr } = await factory.flywheel("land", "--all");
  expect([exitCode, stderr]).toEqual([
    6,
    expect.stringContaining(
      "u5 did not land: it fails when merged with main (new there: u4, u3, u2, u1); project gate 1 failed",
    ),
  ]);
  expect(landedTasks(factory)).toEqual(["u1", "u2", "u3", "u4", "u6", "u7", "u8"]);
  // The stack, three halvings, the culprit twice more to rule out a flake, and the rest.
  expect(factory.runs()).toBe(7);

  await factory.ok("drive");
  expect(factory.read("../notes/u5.c1")).toMatch(/passed alone.*u5.txt:poison/s);
});

test("of two units that pass alone and fail together, one lands, and the other is held to its gate until it is mended", async () => {
  const factory = await waiting(
    { a: { gate: "! grep loud b.txt" }, b: {} },
    {
      script: `${NOTE_PROMPT}; case $FLYWHEEL_ATTEMPT in c2) echo soft;; *) echo loud $FLYWHEEL_ATTEMPT;; esac > $FLYWHEEL_TASK.txt`,
    },
  );
  await factory.ok("drive");
  expect([landedTasks(factory), factory.read("b.txt")]).toEqual([["a", "b"], "soft\n"]);
  expect(factory.read("../notes/b.c1")).toContain("Gate a.1 failed");
});

test("a flaky integration gate and a red tip blame nobody", async () => {
  const gate = 'test ! -e red && { test ! -e "$NOTES/flake" || ! rm "$NOTES/flake"; }';
  const factory = await waiting(numbered(3), { config: { integration: { gates: [gate] } } });
  factory.commit({ red: "" });
  expect((await factory.flywheel("drive")).stdout).toMatch(
    /u1, u2, u3 \(passed\)|u3 \(passed\): it passed, but main is red/,
  );

  rmSync(join(factory.dir, "red"));
  factory.commit({ "../notes/flake": "" });
  expect(await factory.ok("drive")).toContain("flaky: failed, then passed on the same tree");
  expect([landedTasks(factory).length, factory.events("dispatched").length]).toEqual([3, 3]);
});

test("a conflict inside a stack goes to the worker with both sides, and a file of the user's holds only its own unit", async () => {
  const factory = await waiting(
    { a: {}, b: {}, mine: {}, z: {} },
    {
      script: `${WRITE}; case $FLYWHEEL_TASK.$FLYWHEEL_ATTEMPT in
        [ab].r1) echo $FLYWHEEL_TASK >> README.md;;
        b.c1) cp README.md "$NOTES/seen"; grep -v '^[<=>|]' "$NOTES/seen" > README.md;; esac`,
    },
  );
  factory.write({ "mine.txt": "mine" });
  expect((await factory.flywheel("drive")).stdout).toMatch(/mine \(passed\): it passed, but .*mine\.txt/);
  expect(landedTasks(factory)).toEqual(["a", "z", "b"]);
  expect(factory.read("../notes/seen")).toMatch(/<<<<<<<.*\na\n=======\nb\n>>>>>>>/);
});

test("a conflict in a lockfile alone is regenerated and measured, with no worker", async () => {
  const manifest = (name) => JSON.stringify({ name, version: "1.0.0" });
  const factory = await waiting(
    Object.fromEntries(["a", "b"].map((id) => [id, { owns: `lib/${id}/ (new)`, gate: `test -e node_modules/${id}` }])),
    {
      files: {
        "package.json": JSON.stringify({ name: "root", workspaces: ["lib/*"] }),
        "package-lock.json": JSON.stringify({
          name: "root",
          lockfileVersion: 3,
          packages: { "": { name: "root", workspaces: ["lib/*"] } },
        }),
        ".gitignore": "node_modules\n",
      },
      env: { npm_config_offline: "true", npm_config_update_notifier: "false" },
      script: `mkdir -p lib/$FLYWHEEL_TASK; echo '${manifest("NAME")}' | sed s/NAME/$FLYWHEEL_TASK/ > lib/$FLYWHEEL_TASK/package.json; npm install --no-audit`,
    },
  );
  await factory.ok("land", "--all");
  expect(Object.keys(JSON.parse(factory.read("package-lock.json")).packages)).toEqual(
    expect.arrayContaining(["lib/a", "lib/b"]),
  );
  expect(factory.events("dispatched")).toHaveLength(2);
});

test("a unit starts on a need that has passed, and is moved when that need is corrected", async () => {
  const factory = await waiting(
    { a: {}, b: { needs: "a", gate: "diff a.txt b.txt" } },
    {
      script: "case $FLYWHEEL_TASK in a) echo $FLYWHEEL_ATTEMPT > a.txt;; b) cp a.txt b.txt;; esac",
      config: { limits: { max_attempts: 2 } },
    },
  );
  expect((await factory.flywheel("land", "b", "--merge")).stderr).toContain("it is built on a, which has not landed");
  await factory.ok("inspect", "a", "--verdict", "rework", "--session", "lead");
  await factory.ok("drive");
  expect([landedTasks(factory), factory.read("b.txt")]).toEqual([["a", "b"], "c1\n"]);
  expect(factory.git("show", "--name-only", "--format=", "HEAD")).toBe("b.txt");
});

test("workers go on while the queue gates, and a person's commit rebuilds the stack", async () => {
  const factory = await waiting(numbered(3), { config: { integration: { gates: [pauseAtLanding("gate")] } } });
  const drive = factory.flywheel("drive");
  await reached(factory, "gate");
  const theirs = factory.commit({ "other.txt": "mine\n" });
  factory.addBrief("late", { gate: pauseAt("late") });
  await reached(factory, "late");
  for (const point of ["gate", "late"]) resume(factory, point);
  expect((await drive).exitCode).toBe(0);
  expect([landedTasks(factory).length, factory.git("rev-parse", "HEAD~4")]).toEqual([4, theirs]);
});

test("rebase moves the work and voids the pass, and revert takes a unit out only if the branch stays green", async () => {
  const factory = await waiting(
    { a: {}, b: {}, c: {} },
    { config: { integration: { gates: ["test ! -e b.txt || test -e a.txt"] } } },
  );
  const tip = factory.commit({ "c.txt": "theirs\n" });
  expect(await factory.ok("rebase", "a")).toContain(`a moved onto ${tip.slice(0, 12)}`);
  expect(factory.read(factory.cellOf("a", "c.txt"))).toBe("theirs\n");
  expect((await factory.flywheel("land", "a", "--merge")).stderr).toContain("no passing inspection");
  expect(await factory.flywheel("rebase", "c")).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("conflicts with the tip in c.txt"),
  });
  await factory.ok("log", "--task", "c", "--kind", "withdrawn", "--note", "theirs will do");
  await factory.ok("drive", "--no-land");
  await factory.ok("drive");

  expect(await factory.flywheel("revert", "a")).toMatchObject({
    exitCode: 6,
    stderr: expect.stringContaining("a is still in: it fails when merged"),
  });
  factory.write({ "b.txt": "mine" });
  expect((await factory.flywheel("revert", "b")).stderr).toMatch(/b is still in: .*b\.txt.*; revert-b stays queued/);
  factory.git("checkout", "b.txt");
  await factory.ok("drive");
  await factory.ok("revert", "a");
  expect([factory.git("rev-parse", "HEAD^{tree}"), factory.git("log", "-1", "--format=%s")]).toEqual([
    factory.git("rev-parse", `${tip}^{tree}`),
    'Revert "Build a"',
  ]);
  expect(await factory.ok("explain", "a")).toContain("status: withdrawn (it was taken out again by revert-a-2)");
  expect((await factory.flywheel("revert", "a")).stderr).toContain("it was taken out again by revert-a-2");
  expect(await factory.ok("drive")).toContain("nothing to do");
  await factory.ok("verify", "--all", "--log");
});

test("a lead's own work is small or excepted (L1), and a landing can be excepted and corrected", async () => {
  const factory = await createFactory();
  const { flywheel, commit } = factory;
  const lead = ["--session", "lead"];
  for (const id of ["big", "unjudged"]) {
    factory.addBrief(id);
    await flywheel("log", "--task", id, "--kind", "planned");
  }
  factory.write({ "big.txt": "line\n".repeat(11) });
  await flywheel("validate", "big");
  expect((await flywheel("inspect", "big", "--verdict", "pass", ...lead)).stderr).toContain(
    "L1: no worker built big, and it changes 11 lines",
  );
  expect((await flywheel("inspect", "big", "--verdict", "pass", "--exception", "generated", ...lead)).exitCode).toBe(0);

  const first = commit({ "unjudged.txt": "1" });
  expect((await flywheel("land", "unjudged", "--commit", first)).exitCode).toBe(6);
  expect((await flywheel("land", "unjudged", "--commit", first, "--exception", "hotfix")).exitCode).toBe(2);
  await flywheel("land", "unjudged", "--commit", first, "--exception", "hotfix", ...lead);
  expect(factory.events("landed")).toMatchObject([{ commit: first, unmeasured: true }]);

  const second = commit({ "unjudged.txt": "2" });
  expect((await flywheel("land", "unjudged", "--correct", commit({}), "--reason", "slip", ...lead)).stderr).toContain(
    "touches none",
  );
  await flywheel("land", "unjudged", "--correct", second, "--reason", "slip", ...lead);
  expect((await flywheel("explain", "unjudged")).stdout).toContain(`next: git show ${second}`);
  expect((await flywheel("verify", "--all")).exitCode).toBe(0);
});

test("a kill as the checkout follows a stack lands each of its units once", async () => {
  const factory = await waiting(numbered(3), { files: { ".gitattributes": "u2.txt filter=pause\n" } });
  factory.git("config", "filter.pause.smudge", `[ ! -d .git ] || ${pauseAt("move")}; cat`);
  const drive = factory.flywheel("drive");
  await reached(factory, "move");
  drive.kill("SIGKILL");
  await drive;
  resume(factory, "move");
  await factory.ok("drive");
  expect(factory.events("landed").map(({ commit }) => commit)).toEqual(
    factory.git("rev-list", "--reverse", "-3", "HEAD").split("\n"),
  );
  expect([landedTasks(factory), factory.git("status", "--porcelain")]).toEqual([["u1", "u2", "u3"], ""]);
});
