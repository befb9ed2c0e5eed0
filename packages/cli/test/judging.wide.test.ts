import { join } from "node:path";
import { expect, test } from "vitest";
import { plannedFactory } from "./planned-factory.js";

const PASS = ["--verdict", "pass", "--session", "lead-1"];

test("a unit is led from its cell to one commit, past T3, T4 and T5", async () => {
  const { ok, exits, start, write, read, git, events, dir } = await plannedFactory(["a"]);
  const inCell = (...args) => start(args, { cwd: join(dir, ".flywheel/worktrees/a") });
  await ok("run", "a", "--worktree");
  const own = events("started")[0].session;
  expect(await exits(6, "inspect", "a", "--verdict", "pass", "--session", own)).toContain("T4");

  expect((await inCell("validate", "a")).exitCode).toBe(0);
  write({ ".flywheel/worktrees/a/a.txt": "edited\n" });
  expect(await exits(6, "inspect", "a", ...PASS)).toMatch(/T3.*gate 1 has no reading/);
  await ok("validate", "a");
  expect(await exits(6, "land", "a", "--merge")).toContain("T5");
  expect((await inCell("inspect", "a", ...PASS)).exitCode).toBe(0);

  write({ "a.txt": "mine\n" });
  expect(await exits(6, "land", "a", "--merge")).toContain("a.txt");
  expect(read("a.txt")).toBe("mine\n");
  git("clean", "-fq");
  expect((await inCell("land", "a", "--merge")).exitCode).toBe(0);
  expect(read("a.txt")).toBe("edited\n");
  expect(git("log", "-1", "--format=%B").trim()).toBe("Build a\n\nFlywheel-Task: a");
  expect(await ok("land", "a", "--merge")).toBe(`a already landed ${git("rev-parse", "HEAD")}`);
});

test("in a cell, a stray file, a committed one and the factory's files are outside, and ignored ones do not count", async () => {
  const script = `mkdir .flywheel; touch a.txt stray .flywheel/config.json built; echo more >> LICENSE`;
  const { ok, exits, plan, git } = await plannedFactory([], {
    script,
    files: { LICENSE: "", ".gitignore": "built\n" },
  });
  await plan("a", { gate: ["test -f a.txt", "test -f built"] });
  await ok("run", "a", "--worktree");
  git("-C", ".flywheel/worktrees/a", "commit", "--allow-empty", "-qam", "Stray");
  const output = await exits(5, "validate", "a");
  expect(output).toContain("a gate 2: failed (rc=1)");
  expect(output).toContain("a owns: outside .flywheel/config.json, LICENSE, stray");
  expect(await exits(6, "inspect", "a", ...PASS)).toContain("outside its owns");
});

test("in one checkout, a unit answers neither for your edits, nor for its neighbour's, nor for a landing", async () => {
  const { ok, exits, pass, write, git, events } = await plannedFactory(["a", "b", "c"]);
  write({ "README.md": "Mine.\n" });
  await ok("run", "a");
  await ok("run", "b");
  await ok("run", "c", "--worktree");
  await pass("c");
  await ok("land", "c", "--merge");
  expect(await ok("validate", "a")).toContain("attributed b.txt -> b\na owns: attributed c.txt -> c\na owns: ok");

  await ok("inspect", "a", ...PASS);
  expect(await exits(6, "land", "a", "--merge")).toContain("--commit HEAD");
  expect(await exits(6, "land", "a", "--commit", "HEAD")).toContain("touches none of the files");
  git("add", "a.txt");
  git("commit", "-qm", "Add a");
  await ok("land", "a", "--commit", "HEAD");
  expect(events("landed").at(-1)).toMatchObject({ task: "a", commit: git("rev-parse", "HEAD") });
  expect(await exits(6, "land", "a", "--commit", "HEAD^")).toContain("T5: a has already landed");

  write({ stray: "" });
  expect(await exits(5, "validate", "b")).toContain("b owns: outside stray");
});

test("a worker's edit of the config or its brief stands against it through later attempts", async () => {
  const script = `cat > "$NOTES/prompt"; touch a.txt
    [ "$FLYWHEEL_ATTEMPT" = c1 ] || echo | tee -a .flywheel/config.json .flywheel/briefs/a.txt`;
  const { ok, exits, read, write, addBrief } = await plannedFactory(["a"], {
    script,
    config: { sandbox: { mode: "off" } },
  });
  const config = read(".flywheel/config.json");
  const outside = "a owns: outside .flywheel/config.json, .flywheel/briefs/a.txt";
  await ok("run", "a");
  expect(await exits(5, "validate", "a")).toContain(outside);
  await ok("run", "a", "--resume");
  expect(read("../notes/prompt")).toContain("the factory's own files: .flywheel/config.json");
  expect(read("../notes/prompt")).not.toMatch(/# Correction.*git show/s);
  expect(await exits(5, "validate", "a")).toContain(outside);

  await ok("inspect", "a", "--verdict", "scrap", "--session", "lead-1");
  expect(await exits(6, "retry", "a")).toContain("changed while the worker ran");
  write({ ".flywheel/config.json": config });
  addBrief("a");
  expect(await ok("retry", "a")).toBe("a has new attempts\nnext: flywheel run a --resume");
  await ok("validate", "a");
});

test("a gate that times out, or changes the checkout under itself, is no pass", async () => {
  const { exits, plan, ok } = await plannedFactory([]);
  await plan("a", { gate: "touch a.txt" });
  expect(await exits(5, "validate", "a")).toContain("inconclusive (a.txt changed while the gates ran)");
  await plan("b", { gate: "sleep 600" });
  await ok("config", "set", "gates.timeout", "100ms");
  expect(await exits(5, "validate", "b")).toContain("timed out");
});

test("retry puts an edited brief in force, and a failed integration gate sends the unit back", async () => {
  const factory = await plannedFactory(["a"], { config: { integration: { gates: ["test ! -e a.txt"] } } });
  const { ok, exits, pass, addBrief, git } = factory;
  const tip = git("rev-parse", "main");
  await ok("run", "a", "--worktree");
  await ok("inspect", "a", "--verdict", "escalate", "--session", "lead-1", "--note", "too vague");
  expect(await ok("next")).toBe("HOLD a: too vague; flywheel approve a, or flywheel reject a --note WHY");
  addBrief("a", { gate: "grep -q done a.txt" });
  expect(await ok("retry", "a")).toBe("a has new attempts\na amended .flywheel/briefs/a.txt\nnext: flywheel drive");

  await pass("a");
  expect(await exits(6, "land", "a", "--merge")).toContain("a project gate 1: failed (rc=1)");
  expect(git("rev-parse", "main")).toBe(tip);
  expect(await ok("next")).toContain("DISPATCH a: it passes its own gates, but not the project's");
});
