import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { importLedger, openRecord } from "@flywheel-factory/controller/record";
import { brief } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { landedTasks } from "./drive-kit.js";
import { at, chained, file, GENESIS, goFactory, LEDGER, sha256, sharded } from "./go-ledger.js";

const matching = (pattern) => expect.stringMatching(pattern);
const story = chained([at(1, "a", "planned"), at(2, "a", "dispatched", { attempt: "r1" }), at(3, "a", "landed")]);
const shards = { b: [at(60, "b", "planned"), at(80, "b", "withdrawn")], c: [at(70, "c", "planned")] };
const SHARD = ".flywheel/events/b.jsonl";

/** Every file under `.flywheel/`, and every ref. */
function everything({ dir, read, git }) {
  const entries = readdirSync(join(dir, ".flywheel"), { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  return [git("for-each-ref"), ...paths.sort().map((path) => [path, read(path)])];
}

async function floorAfter(events) {
  const { dir } = goFactory({ [LEDGER]: file(events.map((event) => JSON.stringify(event))) });
  await importLedger({ dir });
  const record = await openRecord({ dir });
  expect((await record.verify()).passed).toBe(true);
  return record.floor();
}

test("a merged, torn file with CRLF and blank lines comes in, in the Go order, and only once", async () => {
  const [first] = chained([at(1, "a", "planned", { seq: 7, more: 2, policy: ["x"], go_seq: "mine" })]);
  const ours = chained([at(30, "a", "finished"), at(30, "a", "dispatched"), { kind: "note" }], sha256(first));
  const offset = { ts: "2026-03-01T11:00:00.00000002+01:00", task: "b", kind: "planned" };
  const theirs = chained([offset, { ts: "2026-03-01T10:00:00Z", task: "group:g", kind: "landed" }], sha256(first));
  const original = `${file(["", first, ours[0], theirs[0], " ", ours[1], theirs[1], ours[2]], "\r\n")}{"ts":"20`;
  const factory = goFactory({ [LEDGER]: original });

  const { stdout, exitCode } = await factory.start(["ledger", "import", "--dir", factory.dir], {
    cwd: factory.outside,
  });
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining("counts finished=1 planned=1")]);
  expect(stdout).toContain(`${LEDGER} line 9 was a torn write`);
  const [opened, ...history] = factory.events();
  expect(opened).toMatchObject({ kind: "opened", history: 6 });
  expect(history).toMatchObject([
    { task: "group:g", ts: "2026-03-01T10:00:00Z", imported: true },
    { kind: "planned", seq: 3, go_go_seq: 7, go_seq: "mine", go_more: 2, go_policy: ["x"] },
    { task: "b", ts: "2026-03-01T10:00:00.000000020Z", go_ts: offset.ts },
    { kind: "dispatched", ts: "2026-03-01T10:00:00.000000030Z" },
    { kind: "finished" },
    { kind: "note", task: "", ts: opened.ts },
  ]);
  expect(factory.read(".flywheel/imported/events.jsonl")).toBe(original);
  expect(await factory.json("verify", "--all", "--log")).toMatchObject({ passed: true });
  expect(factory.git("status", "--porcelain", "-uall")).toBe("?? .flywheel/.gitignore\n?? .flywheel/config.json");

  const imported = factory.read(LEDGER);
  expect(await factory.flywheel("ledger", "import")).toMatchObject({
    exitCode: 6,
    stderr: matching(/already been imported/),
  });
  factory.write({ [LEDGER]: original });
  await expect(importLedger(factory)).rejects.toMatchObject({
    code: "refused",
    fix: matching(/^move .* ledger restore$/),
  });
  rmSync(factory.ledger);
  await expect(importLedger(factory)).rejects.toMatchObject({ code: "refused", fix: "flywheel ledger restore" });
  await factory.flywheel("ledger", "restore");
  expect(factory.read(LEDGER)).toBe(imported);
});

test("shards come in with their legacy file, and the import says what git and the config need", async () => {
  const files = sharded(story, shards);
  const config = { workers: [{ name: "w", adapter: "claude", models_allowed: [] }], worker_policy: {} };
  const factory = goFactory({ ...files, ".flywheel/config.json": JSON.stringify(config) });
  factory.commit({});

  const { warnings, ...result } = await factory.json("ledger", "import");
  expect(result).toEqual({ events: 7, counts: { landed: 1, planned: 1, withdrawn: 1 }, kept: ".flywheel/imported" });
  expect(factory.events().map(({ task }) => task)).toEqual(["", "a", "a", "a", "", "b", "c", "b"]);
  for (const [path, text] of Object.entries(files)) expect(factory.read(path.replace("/", "/imported/"))).toBe(text);
  expect(existsSync(join(factory.dir, ".flywheel/events"))).toBe(false);
  expect(warnings[0].fix).toBe(`git rm -r --cached ${LEDGER} .flywheel/events, then commit`);
  expect(warnings[1].problem).toMatch(/worker_policy.*models_allowed/);
});

test.each([
  ["one file", { [LEDGER]: file(story) }],
  ["one file whose first line is damaged", { [LEDGER]: file(["<<<<<<< HEAD", ...story]) }],
  ["shards beside an empty file", sharded([], shards)],
  ["shards alone", { [SHARD]: file(chained(shards.b, GENESIS)) }],
])("other commands point to the import when they meet %s", async (_, files) => {
  const factory = goFactory(files);
  const commands = ["init", "status", "verify --log", "watch --once", "drive"];
  for (const { exitCode, stderr } of await Promise.all(commands.map((each) => factory.start(each.split(" "))))) {
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining("fix: flywheel ledger import")]);
  }
  for (const [path, text] of Object.entries(files)) expect(factory.read(path)).toBe(text);
});

const [one, two, three] = story;
const inShard = (lines) => ({ ...sharded(story, shards), [SHARD]: file(lines) });
const shardLines = chained(shards.b, GENESIS);

test.each([
  [`events.jsonl line 2: prev matches no earlier line (prev ${sha256(two).slice(0, 12)})`, [one, three]],
  ["events.jsonl line 3: prev matches no earlier line", [one, two.replace("r1", "r2"), three]],
  ["events.jsonl line 1: prev matches no earlier line", [two, three]],
  ["a line was reordered", [one, three, two]],
  ["events.jsonl line 2: is a conflict marker", [one, "=======", two]],
  ["events.jsonl line 2: is not a JSON object", [one, "[]", two]],
  ["b.jsonl line 1: first line does not chain to the shard genesis", inShard(shardLines.slice(1))],
  ["b.jsonl line 3: line has no prev", inShard([...shardLines, one])],
  ["b.jsonl line 3: prev matches no earlier line", inShard([...shardLines, shardLines[0]])],
  ["events.jsonl line 2: is not the last line that was sealed", { ...inShard(shardLines), [LEDGER]: file([one, two]) }],
  ["@floor.jsonl has no sharded event", { [SHARD]: file(shardLines) }],
])("a break is refused, and nothing changes: %s", async (message, ledger) => {
  const factory = goFactory(Array.isArray(ledger) ? { [LEDGER]: file(ledger) } : ledger);
  const before = everything(factory);
  const { exitCode, stderr } = await factory.flywheel("ledger", "import");
  expect([exitCode, stderr]).toEqual([6, expect.stringContaining(message)]);
  expect(everything(factory)).toEqual(before);
});

test("a reanchored event excuses exactly the break that it names", async () => {
  const exact = { file: "events.jsonl", break_prev: sha256(two), sha256: sha256(three), reason: "removed" };
  const importWith = (fields, ...after) => {
    const excuse = chained([at(9, "", "reanchored", fields)], sha256(three));
    return importLedger(goFactory({ [LEDGER]: file([one, three, ...excuse, ...after]) }));
  };
  expect(await importWith(exact)).toMatchObject({ events: 3, warnings: [{ problem: matching(/excused: 1/) }] });
  expect(await importWith({ ...exact, reason: "reordered" }, two)).toMatchObject({ events: 4 });
  await expect(importWith(exact, ...chained([at(10, "", "note")], GENESIS))).rejects.toMatchObject({ line: 4 });
  for (const field of Object.keys(exact)) {
    await expect(importWith({ ...exact, [field]: "other" })).rejects.toMatchObject({ code: "ledger-broken", line: 2 });
  }
});

test("a ledger of ours, no ledger, and an earlier import's original are left alone", async () => {
  const factory = goFactory({});
  await expect(importLedger(factory)).rejects.toMatchObject({ code: "no-factory" });
  factory.write({ [LEDGER]: file(story), ".flywheel/imported/events.jsonl": file([one]) });
  await expect(importLedger(factory)).rejects.toThrow("holds the original of an earlier import");
  rmSync(factory.ledger);
  await factory.flywheel("init");
  const before = everything(factory);
  await expect(importLedger(factory)).rejects.toThrow("is not the Go flywheel's");
  expect(everything(factory)).toEqual(before);
});

/** Makes a process kill itself before its Nth rename, link, sync or whole-file write. */
const DIE = `const fs = require("node:fs");
let left = Number(process.env.STEP);
for (const name of ["renameSync", "linkSync", "fsyncSync", "writeFileSync", "fdatasyncSync", "createWriteStream"]) {
  const real = fs[name];
  fs[name] = (...args) => (left-- === 0 ? process.kill(process.pid, "SIGKILL") : real(...args));
}
require("node:module").syncBuiltinESMExports();`;

test("an import that is killed at any step is finished by the next", async () => {
  const files = sharded(story, shards);
  let step = 0;
  for (; ; step += 1) {
    const factory = goFactory({ ...files, "die.cjs": DIE });
    const env = { NODE_OPTIONS: "--require ./die.cjs", STEP: String(step) };
    if ((await factory.start(["ledger", "import"], { env })).signal !== "SIGKILL") break;
    if (!factory.git("for-each-ref", "refs/flywheel/ledger")) await importLedger(factory);

    for (const [path, text] of Object.entries(files)) expect(factory.read(path.replace("/", "/imported/"))).toBe(text);
    const { items } = await (await openRecord(factory)).verify({ tasks: [] });
    expect(items[0].reason).toBe("the chain of 8 records holds; the anchor vouches for 8");
    expect(factory.git("check-ignore", LEDGER)).toBe(LEDGER);
  }
  expect(step).toBeGreaterThanOrEqual(8);
});

test("the floor follows the Go status table, and keeps attempts, sessions, cost, goals and staff", async () => {
  const table = [
    ["started", {}, "running"],
    ["lost", { attempt: "r1" }, "lost"],
    ["lost", { attempt: "r9" }, "dispatched"],
    ["blocked", {}, "blocked"],
    ["planned", {}, "planned"],
    ["amended", {}, "dispatched"],
    ["inspected", { verdict: "pass" }, "passed"],
    ["inspected", { verdict: "rework" }, "needs-correction"],
    ["inspected", { verdict: "scrap" }, "rejected"],
    ["inspected", { verdict: "escalate" }, "blocked"],
    ["reviewed", { verdict: "pass" }, "passed"],
    ["reviewed", { verdict: "pass", adapter: "claude", cost: 0 }, "dispatched"],
    ["reviewed", { verdict: "correct" }, "needs-correction"],
    ["reviewed", { verdict: "reject" }, "rejected"],
  ];
  const floor = await floorAfter([
    ...table.flatMap(([kind, fields], n) => [
      at(1, `t${n}`, "dispatched", { attempt: "r1" }),
      at(2, `t${n}`, kind, fields),
    ]),
    at(1, "a", "planned", { goal_id: "g", needs: ["z"], header: { Owns: ["a.go"], Needs: null, Gates: ["true"] } }),
    at(2, "a", "dispatched", { attempt: "r1", model: "small" }),
    at(3, "a", "dispatched", { attempt: "c1", model: "big" }),
    at(4, "a", "started", { session: "new" }),
    at(5, "a", "finished", { attempt: "c1", reason: "stop", rc: 0, cost: 2 }),
    at(6, "a", "reviewed", { verdict: "pass", adapter: "claude", session: "judge", cost: 0.5 }),
    at(7, "a", "landed", { commit: "abc" }),
    at(8, "a", "finished", { attempt: "r1", session: "old", model: "small", cost: 1 }),
    at(1, "probe", "gate_probed"),
    at(1, "group:g", "reviewed", { verdict: "pass", cost: 4 }),
    at(1, "", "goal", { goal: { id: "g", title: "Ship", acceptance: null, required: ["a"] } }),
    at(2, "", "goal", { goal: { id: "g", status: "met" } }),
    at(1, "", "staffed", { session: "first" }),
    at(2, "", "staffed", { session: "second", model: "big" }),
  ]);
  expect(table.map((_, n) => floor.unit(`t${n}`).status)).toEqual(table.map(([, , status]) => status));
  expect([...floor.units()]).toHaveLength(table.length + 1);
  expect(floor.unit("t4")).toMatchObject({ attempts: { r: 1, c: 0 } });
  expect(floor.unit("a")).toMatchObject({
    provisional: true,
    status: "landed",
    goal: "g",
    header: { Owns: ["a.go"], Needs: ["z"], Gates: ["true"] },
    attempts: { r: 1, c: 1 },
    attempt: { id: "c1", model: "big", session: { id: "new" }, finish: { reason: "stop", rc: 0 } },
    workerSessions: ["new", "old"],
    landed: { commit: "abc" },
    spend: { cost: 3.5, unpriced: 0 },
  });
  expect(floor.totals).toMatchObject({ landed: 1, spend: { cost: 7.5 } });
  expect(floor.goals).toEqual([{ id: "g", title: "Ship", acceptance: [], required: ["a"], status: "met" }]);
  expect(floor.staff).toMatchObject([{ role: "lead", session: "second", model: "big" }]);
});

test("no value in any field of any kind upsets the floor", async () => {
  const kinds = "planned amended dispatched started finished inspected reviewed landed goal staffed opened".split(" ");
  const fields = `ts task kind attempt session model cost reason verdict header owns needs brief goal persona commit
    imported more history __proto__`.split(/\s+/);
  const values = [null, -1, "", "../x", "constructor", [null, 1], { toString: 1, id: [], Owns: 3 }];
  const events = fields.flatMap((field) =>
    kinds.flatMap((kind) => values.map((value, n) => at(n, field, kind, { [field]: value }))),
  );
  const floor = await floorAfter(events);
  expect(floor.position.seq).toBe(events.length + 1);
  expect(floor.totals.spend.cost).toBe(0);
  expect(floor.unit("../x")).toBeUndefined();
});

test("drive builds what was only planned, and holds the rest until it is started over or withdrawn", async () => {
  const events = [
    ...["again", "dropped", "stopped", "next"].map((task) => at(1, task, "planned")),
    at(1, "far", "planned", { brief: "plans/far.md" }),
    ...["again", "dropped"].map((task) => at(2, task, "dispatched", { attempt: "r1" })),
    at(3, "again", "started", { session: "s" }),
    at(3, "stopped", "blocked"),
  ];
  const far = brief("Far", { owns: "far.txt (new)", needs: "next", gate: "test -f next.txt" });
  const factory = goFactory({ [LEDGER]: file([...story, ...chained(events, sha256(three))]), "plans/far.md": far });
  const { flywheel, git } = factory;
  for (const task of ["a", "again", "dropped"]) factory.addBrief(task);
  factory.addBrief("next", { needs: "a" });
  for (const task of ["a", "again"]) git("worktree", "add", "-qb", `fw/${task}`, `.flywheel/worktrees/${task}`);
  git("-C", ".flywheel/worktrees/again", "commit", "--allow-empty", "-qm", "Unlanded work");
  await importLedger(factory);

  const held = { reason: /it was imported as running/, fix: /--kind planned --replan.*flywheel withdraw/ };
  expect((await factory.json("status")).attention[0]).toMatchObject({
    reason: matching(held.reason),
    fix: matching(held.fix),
  });
  const drive = await flywheel("drive");
  expect(landedTasks(factory)).toEqual(["next", "far"]);
  expect(drive.all).toMatch(held.reason);
  expect(drive.all).not.toMatch(/has changed|flywheel retry/);
  const stations = ["run again", "validate again", "land again --merge", "retry stopped"];
  for (const station of stations) {
    const { exitCode, stderr } = await factory.start(station.split(" "));
    expect([exitCode, stderr]).toEqual([6, matching(held.fix)]);
  }

  expect((await flywheel("log", "--task", "again", "--kind", "planned", "--replan")).exitCode).toBe(0);
  for (const task of ["dropped", "stopped"]) {
    expect((await flywheel("log", "--task", task, "--kind", "withdrawn", "--note", "old")).exitCode).toBe(0);
  }
  expect((await flywheel("drive")).all).toContain("git worktree remove .flywheel/worktrees/again");
  git("worktree", "remove", ".flywheel/worktrees/again");
  expect((await flywheel("drive")).exitCode).toBe(0);
  expect(factory.events("dispatched").at(-1)).toMatchObject({ task: "again", attempt: "r2" });
  expect(git("log", "-1", "--format=%s", "refs/flywheel/imported/fw/again")).toBe("Unlanded work");
  expect(await factory.json("verify", "--all", "--shipped")).toMatchObject({ passed: true });
});
