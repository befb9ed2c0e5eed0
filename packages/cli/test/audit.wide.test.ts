import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { auditPolicy } from "@flywheel-factory/controller";
import { openLedger } from "@flywheel-factory/ledger";
import { openChain } from "@flywheel-factory/ledger/chain";
import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { actedFactory, say, WORK } from "./acted.js";
import { directedFactory } from "./directed.js";
import { landedTasks, WRITE } from "./drive-kit.js";

const CLEAN = { confirmed: ["The file is there"], findings: [] };
const FALSE_CLAIM = { confirmed: [], findings: ["The report claims a test, and there is none"] };
const STAFFED = { staffing: { auditor: {} } };
const verdicts = (factory) => factory.events("audited").map(({ task, verdict }) => `${task} ${verdict}`);
const answering = (answer) => say({ kind: "text", text: JSON.stringify(answer) }, { kind: "end", reason: "stop" });
const auditorDoes = (shell) => `if [ $FLYWHEEL_ROLE = auditor ]; then ${shell}; else ${WORK}; fi`;
const configure = (factory, more) =>
  factory.write({
    ".flywheel/config.json": JSON.stringify({ ...JSON.parse(factory.read(".flywheel/config.json")), ...more }),
  });

test("units of one model that pass together have one first article, and all land", async () => {
  const factory = await directedFactory({
    script: `${WRITE}; echo I wrote the file`,
    answers: { "auditor.a": [CLEAN], "auditor.b": [CLEAN], "auditor.c": [CLEAN] },
    config: STAFFED,
  });
  for (const id of ["a", "b", "c"]) factory.addBrief(id, id === "b" ? { needs: "a" } : {});
  await factory.flywheel("drive", "--no-land");
  const { exitCode, all } = await factory.flywheel("drive");
  expect(exitCode, all).toBe(0);
  expect(landedTasks(factory).sort()).toEqual(["a", "b", "c"]);
  const [audit, ...more] = factory.events("audited");
  expect([audit.verdict, more]).toEqual(["conforms", []]);
  expect(audit.seq).toBeLessThan(factory.events("landing")[0].seq);
  expect(factory.events("landing").map((event) => event.first_article)).toEqual([true, true, true]);
  expect(factory.prompt(`auditor.${audit.task}.1`)).toMatch(
    /# TASK.*I wrote the file.*"inspected".*gate 1 passed.*\+done/s,
  );
  expect(factory.git("ls-files")).not.toContain("scribble");
  expect((await factory.flywheel("verify", "--all", "--log")).exitCode).toBe(0);
});

test("a nonconformance holds its model's units and no other's, until it is upheld and the work is mended", async () => {
  const factory = await directedFactory({
    script: 'echo $FLYWHEEL_ATTEMPT > "$FLYWHEEL_TASK.txt"',
    answers: { "auditor.a": [FALSE_CLAIM, CLEAN], "auditor.b": [CLEAN], "auditor.c": [CLEAN] },
    config: STAFFED,
    worker: { model: "small" },
  });
  const [worker] = JSON.parse(factory.read(".flywheel/config.json")).workers;
  configure(factory, {
    workers: [worker, { ...worker, name: "other", model: "large" }],
    lines: [{ name: "other", worker: "other", owns: ["c.txt"] }],
  });
  factory.addBrief("a");
  const first = await factory.flywheel("drive");
  for (const id of ["b", "c"]) factory.addBrief(id);
  await factory.flywheel("drive");
  expect(landedTasks(factory)).toEqual(["c"]);
  expect(factory.runs("b")).toEqual([]);
  for (const { all } of [first, await factory.flywheel("status"), await factory.flywheel("next")]) {
    expect(all).toContain("the units of command small are held, because the audit of a found: The report claims");
    expect(all).toContain("flywheel audit a --settle uphold");
  }
  expect(first.exitCode).not.toBe(0);
  expect(await factory.flywheel("land", "a", "--merge")).toMatchObject({
    exitCode: 6,
    stderr: expect.stringContaining("T7"),
  });

  expect((await factory.flywheel("audit", "a", "--settle", "uphold")).exitCode).toBe(0);
  const { exitCode, all } = await factory.flywheel("drive");
  expect(exitCode, all).toBe(0);
  expect(factory.prompt("worker.a.2")).toContain("The report claims a test");
  expect(verdicts(factory).filter((line) => line.startsWith("a "))).toEqual(["a nonconformance", "a conforms"]);
  expect((await factory.flywheel("verify", "--all", "--log")).exitCode).toBe(0);
});

test.each([
  ["no usable answer", say({ kind: "text", text: "Looks fine" }, { kind: "end", reason: "stop" }), /no usable answer/],
  ["an answer that confirms nothing", answering({ confirmed: [], findings: [] }), /confirmed nothing/],
])("%s is a finding, which only a reason from someone but the worker dismisses", async (_, shell, finding) => {
  const factory = await actedFactory(["a"], { script: auditorDoes(shell), config: STAFFED });
  expect((await factory.drive()).notLanded[0].reason).toMatch(finding);
  const { settleAudit } = await factory.open();
  const dismissal = { verdict: "dismissed", note: "I read it myself" };
  const [{ session }] = factory.events("started");
  await expect(settleAudit("a", { ...dismissal, session })).rejects.toMatchObject({ rule: "T4" });
  await expect(settleAudit("a", { verdict: "dismissed" })).rejects.toMatchObject({ fix: "add --note WHY" });
  await settleAudit("a", dismissal);
  await expect(settleAudit("a", dismissal)).rejects.toMatchObject({ rule: "audit" });
  expect((await factory.drive()).notLanded).toEqual([]);
  expect(verdicts(factory)).toEqual(["a nonconformance"]);
});

test("the auditor's usage limit is only a wait", async () => {
  const resetAt = new Date(Date.now() + 3_600_000).toISOString();
  const limited = say({ kind: "limit", resetAt }, { kind: "end", reason: "rate-limited" });
  const factory = await actedFactory(["a"], {
    script: auditorDoes(`if mkdir "$NOTES/once"; then ${limited}; else ${answering(CLEAN)}; fi`),
    config: STAFFED,
  });
  const onProgress = ({ actions: [action] }) => {
    if (action?.until) factory.clock.ahead = Date.parse(action.until) - Date.now();
  };
  expect((await factory.drive({ onProgress })).notLanded).toEqual([]);
  expect(factory.events("asked").map(({ reason }) => reason)).toEqual(["rate-limited", "stop"]);
  expect(verdicts(factory)).toEqual(["a conforms"]);
});

test("a pass that rests on what an old cell held does not survive a new one", async () => {
  const manifest = { name: "p", version: "1.0.0" };
  const lock = { ...manifest, lockfileVersion: 3, packages: { "": manifest } };
  const factory = await createFactory({
    files: { "package.json": JSON.stringify(manifest), "package-lock.json": JSON.stringify(lock) },
  });
  const gate = 'if mkdir "$NOTES/once"; then touch node_modules/stale; fi; test -f a.txt -a -f node_modules/stale';
  factory.addBrief("a", { gate });
  await factory.flywheel("drive", "--no-land");
  expect(factory.events("inspected")).toMatchObject([{ verdict: "pass" }]);
  expect(factory.events("audited")).toEqual([]);

  const { exitCode, stdout } = await factory.flywheel(
    "audit",
    "a",
    "--session",
    "eve",
    "--note",
    "spot check",
    "--json",
  );
  expect(exitCode).toBe(5);
  expect(JSON.parse(stdout).audits).toMatchObject([
    { session: "eve", note: "spot check", findings: [expect.stringContaining("gate 1 does not pass in a new cell")] },
  ]);
});

test("the record is checked, also after a landing, and only by someone who had no part in the unit", async () => {
  const factory = await createFactory();
  factory.addBrief("a");
  await factory.flywheel("log", "--task", "a", "--kind", "planned", "--session", "paula");
  expect((await factory.flywheel("audit", "a", "--session", "eve")).stderr).toContain("no pass to audit");
  await factory.flywheel("drive");
  expect(factory.events("landing")[0]).not.toHaveProperty("first_article");

  const ledger = openLedger(factory.ledger);
  expect((await factory.flywheel("audit", "--wave", "--session", "eve")).stdout).toContain("a audited conforms by eve");
  const { seq, ts, prev, more, ...audited } = factory.events("audited")[0];
  for (const session of ["paula", "drive", factory.events("started")[0].session]) {
    await expect(ledger.append([{ ...audited, session }])).rejects.toMatchObject({ rule: "T4" });
    await expect(ledger.append([{ ...audited, agent_session: session }])).rejects.toMatchObject({ rule: "T4" });
  }
  for (const lie of [{ readings: [] }, { findings: ["one"] }, { commit: "0".repeat(40) }])
    await expect(ledger.append([{ ...audited, ...lie }])).rejects.toMatchObject({ rule: "audit" });
  expect((await factory.flywheel("audit", "a", "--session", "paula")).exitCode).toBe(6);

  rmSync(join(factory.dir, factory.events("validated")[0].path));
  const { exitCode, stdout } = await factory.flywheel("audit", "a", "--session", "eve");
  expect([exitCode, stdout]).toEqual([5, expect.stringMatching(/finding: the log of gate 1, .* cannot be read/)]);
  expect((await factory.flywheel("status")).stdout).toContain("flywheel audit a --settle uphold");
});

test("T7 holds a landing by hand, and verify finds a breach with no config", async () => {
  const factory = await createFactory();
  factory.addBrief("a");
  await factory.flywheel("drive", "--no-land");
  configure(factory, { audit: { first_article: true } });
  const [{ commit, tree }] = factory.events("inspected");
  factory.git("merge", "--ff-only", commit);
  expect(await factory.flywheel("land", "a", "--commit", "HEAD")).toMatchObject({
    exitCode: 6,
    stderr: expect.stringMatching(/T7: command, which built a, has no conforming first article/),
  });
  await openChain(factory.ledger).append(() => [
    { task: "a", kind: "landed", branch: "main", commit, tree, first_article: true },
  ]);
  rmSync(join(factory.dir, ".flywheel/config.json"));
  expect(await factory.flywheel("verify", "--all")).toMatchObject({ exitCode: 6, all: expect.stringContaining("T7") });
});

test("a sample is fixed by its seed, in a drive too, and its rate follows the latest ten audits", async () => {
  // FNV-1a of "7/a", "7/b" and "7/c", mod 10000: 8270, 651 and 3032.
  const factory = await actedFactory(["a", "b", "c"], { script: WORK, config: { audit: { sample: 0.0652, seed: 7 } } });
  expect((await factory.drive()).notLanded).toEqual([]);
  expect(verdicts(factory)).toEqual(["b conforms"]);
  const { selectAudits } = await factory.open();
  expect(await selectAudits({ sample: 0.3033 })).toEqual({ selected: ["c"], rate: 0.3033, seed: 7 });
  expect((await selectAudits("wave")).selected).toEqual(["a", "c"]);
  expect((await selectAudits("first-article")).selected).toEqual([]);

  const { seq, ts, prev, more, ...clean } = factory.events("audited")[0];
  const found = { ...clean, verdict: "nonconformance", findings: ["one"] };
  const rates = [];
  for (const batch of [[found], [found], Array(9).fill(clean), [clean]]) {
    await openLedger(factory.ledger).append(batch);
    rates.push((await selectAudits({ sample: 0.25 })).rate);
    if (batch[0] === found) expect((await selectAudits("first-article")).selected).toEqual(["a"]);
  }
  expect(rates).toEqual([0.5, 0.75, 0.5, 0.125]);
});

test("bad requests are refused by name, and --list records nothing", async () => {
  const factory = await createFactory();
  const before = readFileSync(factory.ledger, "utf8");
  for (const [args, problem] of [
    [["--release", "1.0"], "there is no audit --release"],
    [["a", "--wave"], "say what to audit"],
    [["--sample", "20%", "--list"], "from 0 to 1"],
    [["--wave"], "must be signed"],
  ]) {
    expect(await factory.flywheel("audit", ...args)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(problem),
    });
  }
  expect(await factory.flywheel("audit", "--first-article", "--list")).toMatchObject({ exitCode: 0, stdout: "" });
  expect(readFileSync(factory.ledger, "utf8")).toBe(before);
});

test("the policy in one line", () => {
  expect(auditPolicy({ audit: { sample: 0 }, staffing: {} })).toBe("off");
  expect(auditPolicy({ audit: { sample: 0.07, first_article: true }, staffing: {} })).toBe(
    "each model's first article and a 7% sample, re-measured",
  );
  expect(auditPolicy({ audit: { sample: 0, first_article: false }, ...STAFFED })).toBe("off");
});
