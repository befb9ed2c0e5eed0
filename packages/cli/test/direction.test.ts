import { rmSync } from "node:fs";
import { join } from "node:path";
import { brief } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { answer, directedFactory, REGEX } from "./directed.js";
import { landedTasks, WRITE } from "./drive-kit.js";

const ON = ["drive", "--flywheel", "on-fail"];
const WRONG_AT_FIRST = `if [ $FLYWHEEL_ATTEMPT = r1 ]; then echo wrong > "$FLYWHEEL_TASK.txt"; echo All is well; else ${WRITE}; fi`;
const wants = (id) => ({ gate: `cat ${id}.txt; grep -q done ${id}.txt` });
const child = (id, header) => ({
  id,
  brief: brief(`Build ${id}`, { owns: `${id}.txt (new)`, gate: `test -f ${id}.txt`, ...header }),
});

test("off, nothing of it runs; on-fail, the order is worker, director, worker", async () => {
  const factory = await directedFactory({
    script: WRONG_AT_FIRST,
    answers: { "director.b": [answer("hold")] },
    config: { sandbox: { mode: "off" } },
  });
  factory.addBrief("a", wants("a"));
  expect((await factory.flywheel("drive")).exitCode).toBe(0);
  expect(factory.runs("a")).toEqual(["worker", "worker"]);

  factory.addBrief("b", wants("b"));
  const { exitCode, all } = await factory.flywheel(...ON);
  expect(exitCode, all).toBe(0);
  expect(factory.runs("b")).toEqual(["worker", "director opus", "worker"]);
  expect(factory.prompt("director.b.1")).toMatch(
    /0A\..*0F\..*# TASK: Build b.*All is well.*gate 1 failed.*wrong.*\+wrong/s,
  );
  expect(factory.prompt("worker.b.2")).toMatch(/# Correction.*The hold contract\./s);
  expect(factory.events("dispatched").at(-1).attempt).toBe("c1");
  expect(factory.git("ls-files")).toBe("README.md\na.txt\nb.txt");
});

test("a pivot starts from the base, remembers what failed, and keeps the old work aside", async () => {
  const factory = await directedFactory({
    script: `case $FLYWHEEL_ATTEMPT in r1) mkdir a; echo old > a/old;; r2) ls > "$NOTES/found"; mkdir a; echo > a/new;; *) ${WRITE};; esac`,
    answers: { "director.a": [answer("pivot"), answer("pivot", { rejected: [REGEX] }), answer("hold")] },
  });
  factory.addBrief("a", { owns: "a/ (new), a.txt (new)" });
  const { exitCode, all } = await factory.flywheel(...ON, "--flywheel-model", "wise");
  expect(exitCode, all).toBe(0);

  expect(factory.runs("a")).toEqual(["worker", "director wise", "director wise", "worker", "director wise", "worker"]);
  expect(factory.prompt("director.a.2")).toContain('a pivot must say in "rejected"');
  const rejected = "DO NOT retry: Parse it with a regex. Reason: It nests. Evidence: gate 1.";
  expect(factory.prompt("worker.a.2")).toMatch(/^You are building(?!.*Correction).*The pivot contract/s);
  for (const later of ["worker.a.2", "director.a.3", "worker.a.3"]) expect(factory.prompt(later)).toContain(rejected);
  expect([factory.prompt("found"), factory.git("ls-files")]).toEqual(["README.md\n", "README.md\na.txt\na/new"]);
  expect(factory.git("show", "refs/flywheel/checkpoints/a/r1:a/old")).toBe("old");

  const views = () => ["md", "review.md", "signal.json"].map((ending) => factory.read(`.flywheel/memory/a.${ending}`));
  const [memory, review, signal] = views();
  expect(memory).toMatch(
    /Next Iteration Contract\n\nThe hold contract.*Key Decisions.*r1, pivot.*Rejected Directions\n\n- DO NOT/s,
  );
  expect(review).toContain("broken: The input is flat");
  expect(JSON.parse(signal)).toEqual({
    ...{ iteration: 2, decision: "hold", summary: "Best to hold", rejected_directions: [], contract_updated: true },
    timestamp: factory.events("directed")[1].ts,
  });
  rmSync(join(factory.dir, ".flywheel/memory"), { recursive: true });
  await factory.flywheel("state");
  expect(views()).toEqual([memory, review, signal]);
  expect((await factory.flywheel("verify", "--all", "--log")).exitCode).toBe(0);
});

test("reduce: the children land, and the parent is then measured on the tip, or gets a fresh attempt", async () => {
  const reduce = (...ids) => [answer("reduce", { rejected: [REGEX], units: ids.map((id) => child(id)) })];
  const factory = await directedFactory({
    script: `case $FLYWHEEL_TASK.$FLYWHEEL_ATTEMPT in whole.*) echo bad > one.txt;; short.r1) echo bad > three.txt;; short.r2) touch four.txt;; *) ${WRITE};; esac`,
    answers: { "director.whole": [...reduce("stray"), ...reduce("one", "two")], "director.short": reduce("three") },
    env: { WANTED: "1" },
    config: { limits: { max_attempts: 2 } },
  });
  factory.addBrief("whole", {
    owns: "one.txt (new), two.txt (new)",
    gate: "grep done one.txt && test -f two.txt",
    "needs-env": "WANTED",
    kind: "fix",
  });
  factory.addBrief("short", {
    owns: "three.txt (new), four.txt (new)",
    gate: "grep done three.txt && test -f four.txt",
  });
  const { exitCode, all } = await factory.flywheel(...ON);
  expect(exitCode, all).toBe(0);

  expect(factory.prompt("director.whole.2")).toContain("stray.txt is not within what whole owns");
  expect(factory.runs("whole")).toEqual(["worker", "director opus", "director opus"]);
  expect(landedTasks(factory).sort()).toEqual(["one", "short", "three", "two"]);
  const { commit } = factory.events("landed").find(({ task }) => task === "whole");
  expect(factory.git("branch", "--contains", commit)).toContain("main");
  expect(factory.git("show", "refs/flywheel/checkpoints/whole/r1:one.txt")).toBe("bad");
  expect(factory.prompt("worker.one.1")).toMatch(
    /needs-env: WANTED.*part of whole.*The reduce contract.*DO NOT retry/s,
  );
  expect(factory.runs("short")).toEqual(["worker", "director opus", "worker"]);
});

test("children cannot pass their parent by bending the test that only its gate runs", async () => {
  const factory = await directedFactory({
    files: { "test/fixtures/want.txt": "right\n" },
    script: "echo $FLYWHEEL_TASK > got.txt; [ $FLYWHEEL_TASK = a ] || cp got.txt test/fixtures/want.txt",
    answers: { "director.a": [answer("reduce", { units: [child("got", { owns: "got.txt (new), test/" })] })] },
  });
  factory.addBrief("a", { owns: "got.txt (new), test/", gate: "diff got.txt test/fixtures/want.txt" });
  expect((await factory.flywheel(...ON)).stdout).toContain(
    "got (blocked): it changes what test/fixtures/want.txt expects",
  );
});

test("expand: the unit waits for its prerequisite, and goes on from the new tip with its own work", async () => {
  const factory = await directedFactory({
    script: `case $FLYWHEEL_TASK.$FLYWHEEL_ATTEMPT in a.r1) echo begun > a.txt;; a.c1) cat lib.txt >> a.txt;; *) ${WRITE};; esac`,
    answers: {
      "director.a": [
        answer("expand", { units: [child("lib", { owns: "later.txt" }), child("loop", { needs: "later" })] }),
        answer("expand", { units: [child("lib", { preflight: 'touch "$NOTES/ran"' })] }),
      ],
    },
  });
  factory.addBrief("a", wants("a"));
  factory.addBrief("later", { needs: "a" });
  const parked = await factory.flywheel(...ON);
  expect(factory.prompt("director.a.2")).toMatch(/needs form a cycle.*it would take files of later/s);
  expect(parked.stdout).toMatch(
    /a \(needs-correction\): it waits for lib.*lib \(planned\): the director wrote its brief, and used preflight/s,
  );
  for (const args of [
    ["run", "lib"],
    ["validate", "lib"],
    ["run", "a", "--resume"],
  ])
    expect((await factory.flywheel(...args)).exitCode).toBe(6);
  expect(() => factory.prompt("ran")).toThrow("ENOENT");

  await factory.flywheel("approve", "lib");
  const { exitCode, all } = await factory.flywheel(...ON);
  expect(exitCode, all).toBe(0);
  expect([landedTasks(factory), factory.read("a.txt")]).toEqual([["lib", "a", "later"], "begun\ndone\n"]);
  expect(factory.prompt("worker.a.2")).toMatch(/the two merged.*The expand contract/s);
});

test("what is no failure of the code gets no review, a bad answer changes nothing, and the loop always ends", async () => {
  const factory = await directedFactory({
    script: `case $FLYWHEEL_TASK in
      crash) echo Trying; [ $FLYWHEEL_ATTEMPT = c1 ] && ${WRITE};;
      flaky) ${WRITE};;
      stuck) echo $FLYWHEEL_ATTEMPT > stuck.txt;;
      narrow) echo $FLYWHEEL_ATTEMPT | tr 12 xy > narrow.txt; [ $FLYWHEEL_ATTEMPT != c2 ] || ${WRITE};;
      *) ${WRONG_AT_FIRST};; esac`,
    answers: {
      "director.garbled": [{ decision: "pivot" }],
      "director.stuck": [answer("hold")],
      "director.narrow": [answer("reduce")],
    },
    config: { limits: { max_attempts: 9 }, flywheel: { mode: "on-fail", max_reviews: 1 } },
  });
  for (const id of ["crash", "garbled", "narrow"]) factory.addBrief(id, wants(id));
  factory.addBrief("flaky", { gate: 'test -e "$NOTES/again" || ! touch "$NOTES/again"' });
  factory.addBrief("stuck", { gate: "date +%N; false" });
  const { stdout } = await factory.flywheel("drive");

  expect(landedTasks(factory).sort()).toEqual(["crash", "flaky", "garbled", "narrow"]);
  expect([factory.runs("crash"), factory.runs("flaky")]).toEqual([["worker", "worker"], ["worker"]]);
  expect(factory.runs("garbled")).toEqual(["worker", "director opus", "director opus", "worker"]);
  expect(stdout).toContain("garbled r1: the director gave no usable answer: premises:");
  expect(factory.runs("stuck")).toEqual(["worker", "director opus", "worker", "worker"]);
  expect(stdout).toContain("stuck (blocked): 3 attempts ended with the same failure");
  expect(factory.prompt("worker.narrow.2")).toContain("The reduce contract");
  expect(factory.prompt("worker.narrow.3")).toMatch(/^(?!.*The reduce contract).*The whole brief now applies/s);
});

test("the guard sends a proposal back with its issues, three times at most, and parks what it cannot judge", async () => {
  const fail = { verdict: "fail", issues: ["It drops the goal"] };
  const factory = await directedFactory({
    script: WRONG_AT_FIRST,
    answers: {
      ...Object.fromEntries(["mended", "stubborn", "murky"].map((id) => [`director.${id}`, [answer("hold")]])),
      "guard.mended": [fail, { verdict: "pass", issues: [] }],
      "guard.stubborn": [fail],
      "guard.murky": [{ verdict: "inconclusive", issues: ["The brief is silent"] }],
    },
  });
  for (const id of ["mended", "stubborn", "murky"]) factory.addBrief(id, wants(id));
  const { stdout } = await factory.flywheel(...ON, "--flywheel-guard", "on", "--flywheel-guard-model", "strict");

  const round = ["director opus", "guard strict"];
  expect(factory.runs("mended")).toEqual(["worker", ...round, ...round, "worker"]);
  expect(factory.prompt("guard.mended.1")).toMatch(/Build mended.*The hold contract/s);
  expect(factory.prompt("director.mended.2")).toContain("- It drops the goal");
  expect(factory.runs("stubborn")).toEqual(["worker", ...round, ...round, ...round, ...round]);
  expect(stdout).toContain("stubborn (blocked): the guard refuses the new direction: It drops the goal");
  expect(stdout).toContain("murky (blocked): the guard cannot judge the new direction: The brief is silent");
  expect(factory.events("directed").map(({ task }) => task)).toEqual(["mended"]);
});

test("a lead answers the prompt itself, or asks the director now", async () => {
  const factory = await directedFactory({
    script: WRONG_AT_FIRST,
    answers: { "director.b": [answer("hold")] },
    config: { limits: { max_attempts: 1 } },
  });
  for (const id of ["a", "b"]) factory.addBrief(id, wants(id));
  await factory.flywheel("drive");
  const before = factory.events().length;
  expect((await factory.flywheel("direct", "a", "--prompt")).stdout).toMatch(/^You are the director.*All is well/s);
  factory.write({
    "../bad.json": JSON.stringify(answer("pivot")),
    "../good.json": `\ufeff${JSON.stringify(answer("pivot", { rejected: [REGEX] }))}\r\n`,
  });
  expect(await factory.flywheel("direct", "a", "--answer", "../bad.json")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("rejected"),
  });
  expect(factory.events()).toHaveLength(before);

  expect((await factory.flywheel("direct", "a", "--answer", "../good.json")).stdout).toContain("a direction: pivot");
  expect((await factory.flywheel("direct", "b")).stdout).toContain("b direction: hold");
  expect((await factory.flywheel("drive")).exitCode).toBe(0);
  expect(
    factory
      .events("dispatched")
      .slice(2)
      .map(({ task, attempt }) => `${task} ${attempt}`)
      .sort(),
  ).toEqual(["a r2", "b c1"]);
  expect((await factory.flywheel("direct", "a")).stderr).toContain("a has no failure to review: it is landed");
});

test("a worker whose adapter has no such model says so before anything is spent", async () => {
  const factory = await directedFactory({
    script: WRITE,
    answers: {},
    worker: { adapter: "codex", command: undefined },
  });
  expect((await factory.flywheel(...ON)).stderr).toMatch(/no director is staffed.*codex.*"opus".*--flywheel-model/s);
});

test("a prerequisite cannot gut the script that its parent's gate runs", async () => {
  const factory = await directedFactory({
    files: { "check.sh": "grep good a.txt\n" },
    script: "if [ $FLYWHEEL_TASK = a ]; then echo bad > a.txt; else echo true > check.sh; fi",
    answers: {
      "director.a": [answer("expand", { units: [child("gut", { owns: "check.sh", gate: "grep true check.sh" })] })],
    },
  });
  factory.addBrief("a", { gate: "sh check.sh" });
  expect((await factory.flywheel(...ON)).stdout).toMatch(/gut \(blocked\): .*only with its change to check\.sh/);
  expect(landedTasks(factory)).toEqual([]);
});

test("a model's brief is planned as written, and its prose is masked", async () => {
  const [url, key] = ["postgres://test:test@localhost/db", `ghp_${"A1b2".repeat(9)}`];
  const units = [child("db", { gate: `echo ${url}` })];
  const factory = await directedFactory({
    script: WRONG_AT_FIRST,
    answers: { "director.a": [answer("expand", { units, rejected: [{ ...REGEX, approach: key }], ideal: key })] },
  });
  factory.addBrief("a", wants("a"));
  await factory.flywheel(...ON);
  expect(factory.read(".flywheel/briefs/db.txt")).toContain(url);
  expect(factory.read(".flywheel/events.jsonl")).not.toContain(key);
});
