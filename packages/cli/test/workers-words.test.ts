import { brief, createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { answer, directedFactory } from "./directed.js";
import { landedTasks, NOTE_PROMPT, WRITE } from "./drive-kit.js";

test("a worker's words decide what waits, reach the owner, and each command offered settles the wait", async () => {
  const factory = await createFactory({
    files: { NEWS: "old\n", TABLE: "old\n" },
    script: `${NOTE_PROMPT}; case $FLYWHEEL_TASK.$FLYWHEEL_ATTEMPT in
      partly.*|again.r1) ${WRITE}; printf '## Not done\\n- the migration of %s\\n' $FLYWHEEL_TASK ;;
      red.*) echo "NOT DONE: the API is gone" ;;
      warns.*) ${WRITE}; printf '**CAVEAT:** callers must pass a zone\\nNOT DONE: none\\n' ;;
      already.*) echo "NO CHANGE: an earlier commit mended this" ;;
      plain.r1) echo "Before I start: should prices include tax?" ;;
      both.r1) ${WRITE}; echo more >> NEWS; printf 'NEED NEWS: the brief asks\\nQUESTION: x or y?\\n' ;;
      wants.r1) ${WRITE}; printf 'NEED TABLE: it has the rows\\nNOT DONE: the rows\\n' ;;
      exits.*) ${WRITE}; echo "SUMMARY: Add it."; exit 1 ;;
      dies.*) ${WRITE}; echo "the stream ended" >&2; exit 1 ;;
      house.*) ${WRITE}; echo "All is well here." ;;
      *) echo $FLYWHEEL_ATTEMPT >> $FLYWHEEL_TASK.txt ;;
    esac`,
    config: { integration: { gates: ["! cat house.txt 2> /dev/null"] } },
  });
  const { flywheel, events } = factory;
  for (const id of "partly again red warns plain both wants exits dies house".split(" ")) factory.addBrief(id);
  factory.addBrief("already", { gate: "true" });
  factory.addBrief("next", { needs: "already" });
  const runs = (id) => events("dispatched").filter(({ task }) => task === id).length;
  const prompt = (name) => factory.read(`../notes/${name}`);
  await flywheel("drive");

  expect(landedTasks(factory).sort()).toEqual(["exits", "wants", "warns"]);
  expect(["partly", "red", "already", "plain", "exits", "wants", "dies"].map(runs)).toEqual([1, 1, 1, 1, 1, 2, 2]);
  const items = JSON.parse((await flywheel("inbox", "--json")).stdout);
  const item = (id) => items.find(({ tasks }) => tasks.includes(id));
  expect(item("partly")).toMatchObject({
    reason: "its worker left undone: the migration of partly",
    command: "flywheel approve partly",
  });
  expect(item("red").reason).toMatch(/the API is gone; it cannot land as it is: gate 1 failed/);
  expect(item("already").reason).toContain("an earlier commit mended this");
  expect(item("plain").reason).toBe("it asks: Before I start: should prices include tax?");
  expect(item("dies").reason).toContain("the stream ended");
  expect(item("house").reason).toContain("project gate 1 failed");
  expect(item("house").evidence).toEqual(["its worker said: All is well here.", "done", expect.any(String)]);

  expect(prompt("house.r1")).toMatch(/the project's own gates.*\n {2}- ! cat house.txt/);
  expect(prompt("house.c2")).toMatch(/changed nothing.*Gate i1 failed/s);
  expect((await flywheel("report")).stdout).toMatch(
    /with 1 caveat\..*\n\nCAVEATS\n {2}warns: callers must pass a zone\n\nWHAT NEEDS YOU/,
  );

  expect((await flywheel("approve", "red")).stderr).toContain("red cannot land as it is: gate 1 failed");
  for (const command of [
    ["approve", "partly", "already", "dies"],
    ["reject", "again", "--note", "Migrate too"],
    ["answer", "both", "y"],
    ["answer", "plain", "Yes"],
    ["withdraw", "red", "house"],
    ["drive"],
  ]) {
    const { exitCode, all } = await flywheel(...command);
    expect(exitCode, all).toBe(0);
  }
  expect(landedTasks(factory).sort().join(" ")).toBe("again both dies exits next partly plain wants warns");
  expect(["partly", "already", "dies"].map(runs)).toEqual([1, 1, 2]);
  expect(prompt("again.c1")).toMatch(/The owner sent it back, and says: Migrate too.*the migration of again/s);
  expect((await flywheel("report", "--markdown")).stdout).toContain(
    "## Caveats\n\n- **partly**: Not done: the migration of partly\n\n",
  );
  expect((await flywheel("verify", "--all", "--log")).exitCode).toBe(0);
});

test("a worker whose branch has not moved is not told of a merge, and no director is called for a linter", async () => {
  const factory = await directedFactory({
    files: { lint: "! grep long a.txt 2> /dev/null\n" },
    script: `if [ $FLYWHEEL_ATTEMPT = r1 ]; then echo long > a.txt; else ${WRITE}; fi`,
    answers: {},
    config: { integration: { gates: ["./lint"] } },
  });
  factory.git("update-index", "--chmod=+x", "lint");
  factory.git("commit", "-m", "Let it run");
  factory.git("checkout", "--", "lint");
  factory.addBrief("a");
  const { exitCode, all } = await factory.flywheel("drive", "--flywheel", "on-fail");
  expect(exitCode, all).toBe(0);
  expect(factory.runs("a")).toEqual(["worker", "worker"]);
  expect(factory.prompt("worker.a.2")).toMatch(/Nothing else has changed.*Gate i1 failed.*long/s);
  expect(factory.prompt("worker.a.2")).not.toContain("merged");
});

test("a director sees no lockfile, can ask the owner, and can split a unit whose need has not landed", async () => {
  const part = { id: "part", brief: brief("Build part", { owns: "part.txt (new)", gate: "cat first.txt part.txt" }) };
  const factory = await directedFactory({
    script: `case $FLYWHEEL_TASK.$FLYWHEEL_ATTEMPT in
      a.r1) echo wrong > a.txt; i=0; while [ $((i += 1)) -le 300 ]; do echo "pinned $i"; done > go.sum ;;
      a.*) rm go.sum; ${WRITE} ;;
      whole.*) echo wrong > part.txt ;;
      *) ${WRITE} ;;
    esac`,
    answers: {
      "director.a": [answer("hold", { question: "Is the gate right?" })],
      "director.whole": [answer("reduce", { units: [part] })],
      "guard.a": [{ verdict: "pass" }],
      "guard.whole": [{ verdict: "pass" }],
    },
  });
  const { flywheel } = factory;
  factory.addBrief("a", { gate: "grep done a.txt" });
  factory.addBrief("first");
  factory.addBrief("whole", { owns: "part.txt (new)", needs: "first", gate: "grep done part.txt" });
  factory.addBrief("last", { owns: "part.txt, last.txt (new)", needs: "whole" });
  await flywheel("drive", "--flywheel", "on-fail", "--flywheel-guard", "on", "--approve");

  expect(factory.prompt("director.a.1")).toContain("go.sum (a lockfile): +300 -0 lines");
  expect(factory.prompt("director.a.1")).not.toContain("pinned");
  expect((await flywheel("inbox")).stdout).toContain("a: its director asks: Is the gate right?");
  expect(factory.runs("part")).toEqual(["worker"]);

  await flywheel("answer", "a", "It is");
  await flywheel("approve", "first", "part");
  const { exitCode, all } = await flywheel("drive");
  expect(exitCode, all).toBe(0);
  expect(landedTasks(factory).sort()).toEqual(["a", "first", "last", "part"]);
  expect(factory.prompt("worker.a.2")).toMatch(/The hold contract.*last failure asked: Is the gate right\?.*It is/s);
});
