import { expect, test } from "vitest";
import { actedFactory, STOP, say, WORK } from "./acted.js";

const failed = (more) => say({ kind: "end", reason: "error", ...more });

test("an unknown failure before any reply stops the worker, or holds the role's unit, and spends no attempt", async () => {
  const factory = await actedFactory(["a", "b"], {
    script: `if [ -e "$NOTES/mended" -a $FLYWHEEL_ROLE = worker ]; then ${WORK}; else ${failed({ note: "Error 9031" })}; fi`,
    worker: { max_parallel: 1 },
    config: { limits: { max_attempts: 1 }, staffing: { reviewer: {} } },
  });
  const reasons = async () => (await factory.drive()).notLanded.map(({ reason }) => reason);
  expect(await reasons()).toEqual(Array(2).fill("the agent did not start: Error 9031"));
  expect(factory.attempts()).toEqual(["a r1 m"]);

  factory.write({ "../notes/mended": "" });
  expect(await reasons()).toEqual(Array(2).fill("the reviewer gave no answer: it ended start-failed: Error 9031"));
  expect(factory.events("asked")).toHaveLength(2);
  expect(factory.events("inspected")).toEqual([]);
});

test("a third attempt, and one after a full context, is a fresh session with the files and what was tried", async () => {
  const tried = (what) =>
    `echo ${what} > a.txt; ${say({ kind: "text", text: `SUMMARY: Tried ${what}.` }, { kind: "end", reason: "stop" })}`;
  const factory = await actedFactory([], {
    script: `cat > "$NOTES/$FLYWHEEL_ATTEMPT"; ${say({ kind: "step" })}; case $FLYWHEEL_ATTEMPT in
      r1) ${tried("regex")};;
      c1) ${tried("split")};;
      c2) echo half > a.txt; ${failed({ cause: "session-lost", note: "Prompt is too long" })};;
      c3) grep -q half a.txt && echo right > a.txt; ${STOP};; esac`,
  });
  factory.addBrief("a", { gate: "grep right a.txt" });
  expect((await factory.drive()).notLanded).toEqual([]);
  expect(factory.attempts()).toEqual(["a r1 m", "a c1 m resumed", "a c2 m", "a c3 m"]);
  expect(factory.read("../notes/c1")).not.toContain("Earlier attempts");
  for (const fresh of ["c2", "c3"]) {
    expect(factory.read(`../notes/${fresh}`)).toMatch(
      /Build a.*# Earlier attempts.*: a\.txt.*r1 did not pass: grep right.*Tried regex.*c1 did not pass.*Tried split/s,
    );
  }
});

test("instructions that git ignores reach each new session, in every role", async () => {
  const factory = await actedFactory(["a"], {
    script: `cat > "$NOTES/$FLYWHEEL_ROLE.$FLYWHEEL_ATTEMPT"; case $FLYWHEEL_ROLE.$FLYWHEEL_ATTEMPT in
      worker.r1) ${STOP};; worker.c1) ${WORK};; esac`,
    files: { ".gitignore": "CLAUDE.md\n", "AGENTS.md": "A tracked rule" },
    config: { staffing: { reviewer: {} } },
  });
  factory.write({ "CLAUDE.md": "An ignored rule" });
  await factory.drive();
  const rules = (run) => factory.read(`../notes/${run}`).match(/An? \w+ rule$/gm);
  expect(["worker.r1", "worker.c1", "reviewer.c1"].map(rules)).toEqual([
    ["An ignored rule"],
    null,
    ["An ignored rule"],
  ]);
});
