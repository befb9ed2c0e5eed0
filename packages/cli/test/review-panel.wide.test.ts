import { readFileSync } from "node:fs";
import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { actedFactory, say } from "./acted.js";
import { landedTasks } from "./drive-kit.js";
import { CLEAN, done, FIX, finding, met, reviewedFactory, unmet } from "./reviewed.js";

/** Each reviewer gives the answer under `MODEL.ATTEMPT`, or else finds nothing. With `together`, only once that many have started. */
async function panelFactory(review, answers, together = 1) {
  const factory = await createFactory({
    script: `if [ $FLYWHEEL_ROLE = worker ]; then cat > "$NOTES/prompt.$FLYWHEEL_ATTEMPT"; ${FIX}; exit; fi
      who=$FLYWHEEL_MODEL.$FLYWHEEL_ATTEMPT; cat > "$NOTES/$who.asked"
      until [ $(ls "$NOTES"/*.$FLYWHEEL_ATTEMPT.asked | wc -l) -ge ${together} ]; do sleep 0.05; done
      cat "$NOTES/$who" 2> /dev/null || echo '${JSON.stringify(CLEAN)}'`,
    config: { review },
  });
  for (const [who, answer] of Object.entries(answers))
    factory.write({ [`../notes/${who}`]: JSON.stringify(done(answer)) });
  factory.addBrief("a");
  return factory;
}

const seat = (persona, model = persona) => ({ persona, model });

test("personas sit side by side, one defect reaches the worker once, and both vendors must resolve it", async () => {
  const ids = ["a-r1-correctness-1", "a-r1-correctness.2-1"];
  const factory = await panelFactory(
    { panel: [seat("correctness", "x"), seat("correctness", "y"), seat("tests")] },
    {
      "x.r1": { findings: [finding()] },
      "y.r1": { findings: [finding({ claim: "It crashes on an empty name" })] },
      "x.c1": { findings: [], resolved: ids },
      "tests.c1": { findings: [], resolved: ids },
      "y.c2": { findings: [], resolved: ids },
    },
    3,
  );
  const { exitCode, all } = await factory.flywheel("drive");
  expect(exitCode, all).toBe(0);
  expect(factory.events("review_finding")).toHaveLength(1);
  expect(factory.read("../notes/prompt.c1").match(/^Scenario:/gm)).toHaveLength(1);
  for (const claim of ["An empty name crashes it", "It crashes on an empty name"])
    expect(factory.read("../notes/prompt.c1")).toContain(claim);
  expect(factory.read("a.txt")).toBe("r1\nc1\nc2\n");
  expect(factory.read("../notes/tests.r1.asked")).toContain("You look only at the tests");
  expect((await factory.flywheel("verify", "--all")).exitCode).toBe(0);
});

test("one seat of a panel answers for the criteria", async () => {
  const panel = [seat("docs"), seat("correctness")];
  const factory = await panelFactory({ panel }, { "correctness.r1": { findings: [], criteria: [unmet(1)] } });
  expect((await factory.flywheel("drive")).exitCode).toBe(0);
  expect(factory.events("review_finding")).toMatchObject([{ seat: "correctness", category: "criterion" }]);
  expect(factory.read("a.txt")).toBe("r1\nc1\n");
  expect(factory.read("../notes/docs.c1.asked")).not.toContain("criteri");
});

test("a small change gets correctness alone, and a seat with no answer stops the pass", async () => {
  const panel = [seat("correctness"), seat("docs")];
  const small = await panelFactory({ panel, panel_min_lines: 2 }, {});
  expect((await small.flywheel("drive")).exitCode).toBe(0);
  expect(small.events("reviewed")).toMatchObject([{ seat: "correctness" }]);

  const whole = await panelFactory({ panel }, { "docs.r1": "nonsense" });
  expect((await whole.flywheel("drive")).exitCode).toBe(5);
  const { stderr } = await whole.flywheel("inspect", "a", "--verdict", "pass", "--session", "me");
  expect(stderr).toMatch(/panel: .* from docs \(P1\)/);
  whole.write({ "../notes/docs.r1": JSON.stringify(CLEAN) });
  expect((await whole.flywheel("review", "a", "--panel")).exitCode).toBe(0);
  expect((await whole.flywheel("drive")).exitCode).toBe(0);
});

test("a group is read as one tree, and each finding goes to the unit that owns its file", async () => {
  const findings = [finding({ file: "b.txt" }), finding({ file: "README.md", severity: "minor" })];
  const factory = await reviewedFactory([CLEAN], {
    answers: {
      "reviewer.": [{ findings }],
      "reviewer.b": [{ findings: [], resolved: ["b-r1-integration-1"], criteria: [met(1, "b.txt")] }],
    },
    config: { staffing: {}, review: { group_gates: ["test -f a.txt -a -f b.txt", "echo apart; false"] } },
  });
  factory.addBrief("b");
  await factory.flywheel("drive", "--no-land");
  const { exitCode, stdout } = await factory.flywheel("review", "--group", "tasks:a,b", "--json");
  expect(exitCode).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: "correct",
    failed_gates: ["echo apart; false"],
    findings: [{ task: "b", finding: "b-r1-integration-1" }],
    unowned: [{ path: "README.md" }],
  });
  expect(JSON.parse((await factory.flywheel("stats", "--json")).stdout).review).toMatchObject([
    { level: "group", persona: "integration", reviews: 1, findings: 2, major: 1, minor: 1 },
  ]);
  expect(factory.prompt("reviewer..1")).toMatch(/Build a.*Build b.*apart.*b\/a.txt.*b\/b.txt/s);

  expect((await factory.flywheel("drive")).exitCode).toBe(0);
  expect(landedTasks(factory)).toEqual(["a", "b"]);
  expect([factory.runs("a"), factory.runs("b")]).toEqual([["worker"], ["worker", "worker", "reviewer"]]);
  expect((await factory.flywheel("review", "--group", "nope")).stderr).toContain("there is no goal nope");
});

test("calibration counts each finding for one defect at most, within the window, and adds up the cost", async () => {
  const findings = [10, 60].map((line) => finding({ line }));
  const text = say({ kind: "text", text: JSON.stringify({ findings }) }).replace("echo", "printf '%s\\n'");
  const factory = await actedFactory([], {
    script: `${text}; ${say({ kind: "usage", cost: 0.25 }, { kind: "end", reason: "stop" })}`,
  });
  const commits = [100, 101].map((lines) => {
    factory.write({ "a.txt": "line\n".repeat(lines) });
    factory.git("add", "a.txt");
    factory.git("commit", "-m", `Grow to ${lines}`);
    return factory.git("rev-parse", "HEAD");
  });
  const at = (commit, line, path = "a.txt") => ({ commit: commits[commit], path, line, claim: "wrong" });
  const cases = JSON.stringify({ cases: [at(0, 8), at(0, 12), at(0, 76), at(1, 75), at(1, 10, "README.md")] });
  const { review } = await factory.open();

  const result = await review.calibrate({ cases });
  expect(result).toMatchObject({ hits: 2, recall: 0.4, findings: 4, cost: 0.5, crashed: 0 });
  expect(readFileSync(result.path, "utf8")).toContain("| 2 | 5 | 4 | 0 | 0.5000 |");
  expect(await review.calibrate({ cases, window: 16, panel: true })).toMatchObject({ hits: 3, cost: 2.5 });
  expect(await review.calibrate({ cases, sample: 1 })).toMatchObject({ hits: 1, cost: 0.25 });
  await expect(review.calibrate({ cases: "{}" })).rejects.toMatchObject({ code: "usage" });
});

test("review calibrate prints the recall, and an unknown cost as unknown", async () => {
  const factory = await reviewedFactory([], { answers: { "reviewer.": [{ findings: [finding()] }] } });
  factory.write({ "a.txt": "x\n" });
  factory.git("add", "a.txt");
  factory.git("commit", "-m", "Add a");
  factory.write({
    "../cases.json": `\ufeff${JSON.stringify({ cases: [{ commit: "HEAD", path: "a.txt", line: 1, claim: "x" }] })}`,
  });
  const { stdout } = await factory.flywheel("review", "calibrate", "--cases", "../cases.json");
  expect(stdout).toContain("recall: 1 of 1 (100%), from 1 findings\ncost: unknown");
});
