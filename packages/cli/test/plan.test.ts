import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { actedFactory, spend, WORK } from "./acted.js";
import { landedTasks, pauseAt, reached, resume, WRITE } from "./drive-kit.js";
import { planning, report, unit } from "./planning.js";

test("a plan is mended until it lints and its gates run, is shown as a tree, and is made once", async () => {
  const { flywheel, asked, events, read, write, dir } = await planning(
    [
      [unit("a"), unit("b", { owns: "a.txt" }), unit("c", { needs: "d" }), unit("d", { needs: "c" })],
      [unit("a", { gate: ["frobnicate", "node nobody.js", "./plain.sh", "test -f 'a.txt", "./out/built", "false"] })],
      [
        unit("a", { owns: "a.txt (new), check.sh (new)", gate: "bash check.sh" }),
        unit("b", { owns: "a.txt (new)", needs: "a", gate: "./check.sh b" }),
        unit("c", { gate: "true" }),
        unit("d", { needs: "a, c", preflight: "true" }),
      ],
    ],
    { files: { "plain.sh": "true\n", ".gitignore": "out/\n" } },
  );
  const first = await flywheel("plan", "Ship it", "--id", "ship", "--accept", "test -f a.txt");
  expect(first.stdout, first.stderr).toBe(`goal ship: Ship it
├─ a: Build a
│  │ owns  a.txt, check.sh
│  │ gate  bash check.sh
│  └─ b: Build b
│       owns  a.txt
│       gate  ./check.sh b
└─ c: Build c
   │ owns  c.txt
   │ gate  true
   └─ d: Build d
        owns  d.txt
        needs a, c
        gate  test -f d.txt
        d waits: the planner wrote its brief, and used preflight
          fix: read .flywheel/briefs/d.txt, then flywheel approve d, or flywheel reject d --note WHY
accept  test -f a.txt
note    every gate of c passes already, so none can show that its work is done
planned 4 units, with briefs in .flywheel/briefs/
cost: unknown (3 runs reported none)
next: flywheel drive`);
  expect(asked(0)).toMatch(/Ship it.*test -f a\.txt/s);
  expect(asked(1)).toMatch(/units a and b could run together, and both own a\.txt.*cycle: c → d → c/);
  expect(asked(2).match(/^- unit a: .*/gm)).toEqual([
    expect.stringContaining("the command frobnicate cannot be run here"),
    expect.stringContaining("nobody.js does not exist"),
    expect.stringContaining("plain.sh is not executable"),
    expect.stringContaining("has a syntax error"),
  ]);
  expect(events("planned")).toMatchObject(Array(4).fill({ goal_id: "ship", proposed_by: "planner" }));
  expect((await flywheel("stop", "d")).stdout).toContain("then flywheel approve d");
  expect(events("stopped")).toEqual([]);

  // As after a crash between the record and the file.
  rmSync(join(dir, ".flywheel/briefs/c.txt"));
  write({ ".flywheel/runs/briefs/c.unfiled": "" });
  rmSync(join(dir, ".flywheel/briefs/a.txt"));
  const again = JSON.parse((await flywheel("plan", " Ship  it ", "--json")).stdout);
  expect(again).toMatchObject({ result: "known", goal: { id: "ship", acceptance: ["test -f a.txt"] } });
  expect(read(".flywheel/briefs/c.txt")).toBe(unit("c", { gate: "true" }).brief);
  expect(existsSync(join(dir, ".flywheel/briefs/a.txt"))).toBe(false);
  expect((await flywheel("plan", "Something else", "--id", "ship")).exitCode).toBe(6);
  for (const args of [[], [" "], ["x", "--from", "plain.sh"], ["x", "--accept", "# later"]])
    expect((await flywheel("plan", ...args)).exitCode).toBe(2);
  expect(events("asked")).toHaveLength(3);
});

test("a dry run and a plan that cannot be mended leave no goal and no brief", async () => {
  const bad = [unit("a", { gate: "frobnicate" })];
  const { flywheel, events, dir } = await planning([[unit("a")], bad, bad]);
  expect((await flywheel("drive", "--goal", "Ship", "--dry-run")).stdout).toContain("goal    to be planned: Ship");
  expect(events("asked")).toEqual([]);
  const dry = JSON.parse((await flywheel("plan", "Ship", "--dry-run", "--json")).stdout);
  expect(dry).toMatchObject({ result: "dry-run", units: [{ id: "a", text: unit("a").brief }] });
  expect(await flywheel("drive", "--goal", "Ship")).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('the gate "frobnicate" cannot run'),
  });
  expect([...events("goal"), ...events("planned")]).toEqual([]);
  expect(existsSync(join(dir, ".flywheel/briefs/a.txt"))).toBe(false);
});

test("drive --goal plans once across a crash, and only acceptance on the final tree marks the goal met", async () => {
  const factory = await planning([[unit("a"), unit("b", { needs: "a" })]], {
    script: `[ $FLYWHEEL_TASK = b ] && ${pauseAt("b")}; ${WRITE}`,
  });
  const { flywheel, events, addBrief, write, git } = factory;
  await flywheel("goal", "add", "No commands", "--id", "plain", "--require", "a");
  const command = ["drive", "--goal", "Ship", "--id", "ship", "--accept", "test -f b.txt", "--accept", "cat c.txt"];
  const crashed = factory.start(command);
  await reached(factory, "b");
  expect((await flywheel("goal", "check", "ship")).stderr).toContain("still waits for b");
  crashed.kill("SIGKILL");
  await crashed;
  resume(factory, "b");

  write({ "c.txt": "only in the checkout\n" });
  const red = await flywheel(...command);
  expect(red.exitCode, red.all).toBe(5);
  expect(red.stdout).toMatch(
    /goal ship is not met.*\n {2}it needs c\.txt, which your checkout has and git does not: cat c\.txt\n {4}\| cat: c\.txt: No such file/,
  );
  expect([events("asked").length, landedTasks(factory)]).toEqual([1, ["a", "b"]]);
  expect((await flywheel("goal", "set", "ship", "--status", "met")).exitCode).toBe(6);

  rmSync(join(factory.dir, "c.txt"));
  addBrief("c");
  expect(await flywheel("drive")).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("goal ship is met") });
  expect((await flywheel(...command)).exitCode).toBe(0);
  expect(events("goal_checked")).toMatchObject([
    { readings: [{ rc: 0 }, { rc: 1 }] },
    { goal_id: "ship", commit: git("rev-parse", "main"), readings: [{ rc: 0 }, { rc: 0 }] },
  ]);
  expect((await flywheel("goal", "list")).stdout).toMatch(/^plain +active +1\/1.*\nship +met +2\/2/);

  expect((await flywheel("goal", "set", "ship", "--accept", "false")).stdout).toBe("goal ship active: Ship");
  expect((await flywheel("goal", "check", "ship")).exitCode).toBe(5);
  expect((await flywheel("verify", "--all")).exitCode).toBe(0);
});

test("Ctrl-C while planning leaves nothing, and a tool that the plan installs may be missing from the base", async () => {
  const factory = await createFactory({
    files: { "package.json": "{}", "test.sh": "newtool\n" },
    script: `${pauseAt("planner")}; cat "$NOTES/answer"`,
  });
  factory.write({ "../notes/answer": report([unit("a", { owns: "package.json", gate: "sh test.sh" })]) });
  const stopped = factory.start(["drive", "--goal", "Ship"]);
  await reached(factory, "planner");
  stopped.kill("SIGINT");
  expect([(await stopped).exitCode, factory.events("goal")]).toEqual([130, []]);

  resume(factory, "planner");
  const both = await Promise.all([1, 2].map(() => factory.flywheel("plan", "Ship", "--json")));
  expect(both.map(({ stdout }) => JSON.parse(stdout).result).sort()).toEqual(["known", "planned"]);
});

test("the planner's spending counts in the drive's budget and in its cost", async () => {
  const factory = await actedFactory([], {
    script: `if [ $FLYWHEEL_ROLE = planner ]; then ${spend(0.75)}; cat "$NOTES/answer"; else echo $MAX_COST > "$NOTES/left"; ${spend(0.125)}; ${WORK}; fi`,
  });
  const answer = [
    { kind: "text", text: report([unit("a")]) },
    { kind: "end", reason: "stop" },
  ];
  factory.write({ "../notes/answer": answer.map((seen) => `${JSON.stringify(seen)}\n`).join("") });
  const outcome = await factory.drive({ goal: { sentence: "Ship" }, budget: 1 });
  expect(outcome).toMatchObject({ landed: [{ task: "a" }], spend: { cost: 0.875, unpriced: 0 } });
  expect(readFileSync(join(factory.notes, "left"), "utf8")).toBe("0.25\n");
  expect((await (await factory.open()).report()).cost.total).toEqual({ runs: 2, cost: 0.875, unpriced: 0 });
});

const CRITERIA = "- [ ] Shows **all** items\n- [ ] gate: is a word here\n  ```sh\n  curl /items\n  ```";
const PRD = `# Shop

No new dependency.

### US-001: List items
**Acceptance Criteria:**
${CRITERIA}

### US-002: Search
**Depends on:** US-001
AC1: Finds by name

### US-003: Sort
Given items, when I sort, then they are in order
`;

test("each story of a PRD becomes a unit with its criteria verbatim, and none may be left out", async () => {
  const story = (id, more = "") => ({ id, brief: `owns: ${id}.txt${more}\ngate: test -f ${id}.txt` });
  const whole = [
    story("US-001", ", list.txt"),
    { ...unit("US-002"), id: "us-002" },
    story("US-003", ", list.txt\nneeds: none"),
  ];
  const factory = await planning([whole.slice(0, 2), whole.slice(0, 2), whole, whole]);
  const { flywheel, write, read, events, asked } = factory;
  const plan = (...more) => flywheel("plan", "--from", "../prd.md", ...more);

  write({ "../prd.md": `\uFEFF${PRD.replaceAll("\n", "\r\n")}` });
  expect((await flywheel("plan", "../prd.md")).stderr).toContain("--from ../prd.md");
  expect((await plan()).stderr).toContain('US-003 ("Sort") has no units');
  expect(asked(0)).toContain("- US-002, built after US-001");

  expect((await plan()).stdout).toContain("US-003 also waits for US-001, since both own list.txt");
  expect(events("planned")).toMatchObject([
    { task: "US-001", title: "List items", needs: [], header: { Gates: ["test -f US-001.txt"] } },
    { task: "US-002", title: "Build US-002", needs: ["US-001"] },
    { task: "US-003", needs: ["US-001"], goal_id: "goal-1" },
  ]);
  for (const text of [CRITERIA, "No new dependency."]) expect(read(".flywheel/briefs/US-001.txt")).toContain(text);
  const driven = await flywheel("drive");
  expect([driven.exitCode, driven.stdout.includes("lint:")], driven.all).toEqual([0, false]);

  expect((await plan()).stdout).toContain("planned before");
  write({ "../prd.md": `${PRD}- [ ] And stable\n` });
  expect((await plan()).exitCode).toBe(6);
  await plan("--id", "v2");
  expect(events("planned").at(-1)).toMatchObject({ task: "v2-US-003", needs: ["v2-US-001"] });
});

test("a list keeps its order unless the planner gives another, and what is done is skipped", async () => {
  const item = (id, needs = "") => ({ id, brief: `owns: ${id}.txt\n${needs}gate: test -f ${id}.txt` });
  const { flywheel, write, events, asked } = await planning([
    [item("list"), item("lend"), item("sort", "needs: none\n"), item("remind", "needs: LEND, store\n")],
  ]);
  write({ "TODO.md": "- [x] Store\n" });
  expect(await flywheel("plan", "--from", "TODO.md")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("nothing to plan"),
  });
  expect(events("goal")).toEqual([]);

  write({ "TODO.md": "- [x] Store\n- [ ] List\n- [ ] Lend\n- [ ] Sort\n- [ ] Remind\n" });
  const planned = await flywheel("plan", "--from", "TODO.md");
  expect(planned.stdout, planned.all).toMatch(/^goal goal-1: TODO\.md.*skipped 1 item marked done: store/s);
  expect(events("planned").map(({ task, needs }) => [task, ...needs])).toEqual([
    ["list"],
    ["lend", "list"],
    ["sort"],
    ["remind", "lend"],
  ]);
  expect(asked(0)).not.toContain("[x] Store");
});

test("other text goes to the planner whole, and what it cites must be in the file and have a unit", async () => {
  const units = [unit("a"), unit("b", { needs: "a" })];
  const print = { quote: "Die Kasse druckt Belege.", unit: "a" };
  const { flywheel, write, read, asked } = await planning([
    { units, items: [print, { quote: "The till mails a copy", unit: "a" }, { quote: "Rabatte", unit: "z" }] },
    { units, items: [print, { quote: "Sie mailt eine Kopie", unit: "b" }, { quote: "Rabatte", skip: "it is done" }] },
  ]);
  const text = "Die Kasse druckt Belege. Sie mailt\neine **Kopie**. Rabatte gibt es schon.";
  write({ "wunsch.txt": text });
  const planned = await flywheel("plan", "--from", "wunsch.txt");
  expect(planned.stdout, planned.all).toContain('skipped "Rabatte": it is done');
  expect(asked(0)).toContain(text);
  expect(asked(1)).toMatch(/mails a copy" is not in the file.*covers "Rabatte".*unit b covers none/);
  expect(read(".flywheel/briefs/b.txt")).toMatch(/needs: a\n.*no other:\s+```text\nSie mailt eine Kopie\n/s);
});
