import { expect, test } from "vitest";
import { actedFactory, spend, WORK } from "./acted.js";
import { landedTasks, pauseAt, reached, resume } from "./drive-kit.js";
import { planning, report, unit } from "./planning.js";

const ACCEPT = 'test -f z.txt || { echo "no z among" *.txt; exit 1; }';

test("the planner's question waits in the inbox, and a failed acceptance goes back to it until the goal is met", async () => {
  const factory = await planning(
    [
      { question: "Tea or coffee?" },
      { units: [unit("a"), unit("b", { owns: "a.txt, b.txt (new)", needs: "a" })], assumptions: ["It is served hot"] },
      [unit("z")],
    ],
    { config: { integration: { gates: ["test -d ."] } } },
  );
  const { flywheel, asked, events, git } = factory;
  git("commit", "--allow-empty", "-m", "feat(pot): boil water");
  const command = ["--goal", "Brew", "--accept", ACCEPT];
  const asks = {
    exitCode: 5,
    stdout: expect.stringContaining('goal goal-1: Tea or coffee?\n  fix: flywheel goal answer goal-1 "YOUR ANSWER"'),
  };
  expect(await flywheel("drive", ...command)).toMatchObject(asks);
  expect(asked(0)).toMatch(/must pass these commands to land.*test -d \..*commit's subject.*feat\(pot\): boil water/s);
  expect(await flywheel("plan", "Brew")).toMatchObject(asks);
  for (const view of ["inbox", "status"])
    expect((await flywheel(view)).stdout).toMatch(/Tea or coffee\?.*flywheel goal answer goal-1/s);
  expect(events("asked")).toHaveLength(1);

  expect((await flywheel("goal", "answer", "goal-1", "Tea")).exitCode).toBe(0);
  expect((await flywheel("goal", "answer", "goal-1", "Coffee")).exitCode).toBe(6);
  const driven = await flywheel("drive");
  expect(driven.exitCode, driven.all).toBe(0);
  expect(driven.stdout).toMatch(/assumes It is served hot.*\(round 1\).*landed 3 of 3.*goal goal-1 is met/s);
  expect(driven.stdout).not.toContain("lint:");
  expect(asked(1)).toContain("Question: Tea or coffee?\nAnswer: Tea");
  expect(asked(2)).toMatch(/- b: Build b.*no z among a\.txt b\.txt.*Answer: Tea/s);
});

test("a goal has three rounds in all, shared by drives and the controller, and one that a crash cut short counts", async () => {
  const factory = await planning([[unit("a")], [unit("lost")], [unit("b")], [unit("c")], [unit("z")]], {
    first: `if [ $n = 1 ]; then ${pauseAt("planner")}; fi`,
  });
  const { flywheel, events } = factory;
  const crashed = factory.start(["drive", "--goal", "Brew", "--accept", ACCEPT]);
  await reached(factory, "planner");
  crashed.kill("SIGKILL");
  await crashed;
  resume(factory, "planner");

  await flywheel("controller", "--once");
  expect([events("goal_checked").length, events("planned").length]).toEqual([1, 1]);
  const served = await flywheel("controller", "--once", "--drive");
  expect(served.stdout, served.all).toMatch(/\(round 2\).*\(round 3\).*it has had its 3 rounds/s);
  expect((await flywheel("drive")).exitCode).toBe(5);
  expect(landedTasks(factory)).toEqual(["a", "b", "c"]);
  expect((await flywheel("inbox")).stdout).toContain("goal goal-1 is not met");
});

test("no round starts once the budget is spent, and none is counted", async () => {
  const factory = await actedFactory([], {
    script: `if [ $FLYWHEEL_ROLE = planner ]; then ${spend(0.25)}; cat "$NOTES/answer"; else ${spend(0.25)}; ${WORK}; fi`,
  });
  const answer = [
    { kind: "text", text: report([unit("a")]) },
    { kind: "end", reason: "stop" },
  ];
  factory.write({ "../notes/answer": answer.map((seen) => `${JSON.stringify(seen)}\n`).join("") });
  await factory.drive({ goal: { sentence: "Brew" } });
  const opened = await factory.open();
  await opened.setGoal("goal-1", { acceptance: [ACCEPT] });

  factory.configure({ limits: { budget: { wave_cost_usd: 0.5 } } });
  const notices = [];
  await factory.drive({ onNotice: (lines) => notices.push(...lines) });
  expect(notices).toEqual(["nothing more is planned for goal goal-1: the factory's budget of $0.5 is spent"]);
  expect([factory.events("asked").length, opened.goal("goal-1").rounds]).toEqual([1, undefined]);
});
