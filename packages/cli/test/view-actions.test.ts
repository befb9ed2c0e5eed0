import { createFactory, eventually, isAlive } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { pauseAt, reached, WRITE } from "./drive-kit.js";
import { go, lacks, rows, walk } from "./view-kit.js";

const tasksOf = (factory, kind) => factory.events(kind).map(({ task }) => task);

test("an action needs a y, is refused where its command would be, and does not exist under --readonly", async () => {
  const factory = await createFactory();
  for (const id of ["a", "b", "c", "d"]) {
    factory.addBrief(id);
    await factory.flywheel("log", "--task", id, "--kind", "planned", "--brief", `.flywheel/briefs/${id}.txt`);
  }
  for (const id of ["a", "b"]) await factory.flywheel("run", id, "--worktree");
  const before = factory.events();

  const everyAction = [..."viIaXmsrKxZR"];
  await walk(
    factory,
    [
      ["", "read-only", lacks("withdraw")],
      ...everyAction.map((key) => [key, "The view is read-only"]),
      ["y ?", lacks("y/N")],
    ],
    { flags: ["--readonly"] },
  );
  await walk(factory, [
    ["N x", "Withdraw a? [y/N]"],
    ["n", "Cancelled"],
    ["x <enter>", "Cancelled"],
    ["Z <esc>", "Cancelled"],
    ['s "Go left" <esc>', lacks("Go left")],
    ["i y", /✗ T3/],
    [go("result"), "flywheel validate a"],
  ]);
  expect(factory.events()).toEqual(before);

  await walk(
    factory,
    [
      ["N <space> j <space> v", "Validate a, b? [y/N]"],
      ["y", "✓ validate a, b", lacks("marked")],
      [go("result"), "b gate 1: pass"],
      [`${go("a")} ${go("units")} N N g i y`, /a +passed/],
      ['j I "Shorter, please" <enter>', 'Inspect b as rework with "Shorter, please"? [y/N]'],
      ["y", /b +needs-correction/],
      ['s "Go left" <enter> y', "✓"],
      ["j <space> j <space> x y", /c +withdrawn/, /d +withdrawn/],
      [go("queue"), rows("a")],
      ["Z y", /State: +FROZEN/, /<R> +thaw/],
      ["R y", /State: +running/],
    ],
    { flags: ["--session", "night-lead"] },
  );
  const session = "night-lead";
  expect(tasksOf(factory, "validated")).toEqual(["a", "b"]);
  expect(factory.events("inspected")).toMatchObject([
    { task: "a", verdict: "pass", session },
    { task: "b", verdict: "rework", note: "Shorter, please" },
  ]);
  expect(factory.events("steered")).toMatchObject([{ task: "b", note: "Go left", session }]);
  expect(tasksOf(factory, "withdrawn")).toEqual(["c", "d"]);
  expect([...factory.events("suspended"), ...factory.events("unsuspended")]).toMatchObject([{ session }, { session }]);
  expect((await factory.flywheel("verify", "--log")).exitCode).toBe(0);
});

test("a person stops, retries, answers, approves and rejects from the view", async () => {
  const factory = await createFactory({
    files: { "test/yes.test.js": "true\n", "test/no.test.js": "true\n" },
    script: `case $FLYWHEEL_TASK in
      slow) ${pauseAt("slow")} ;;
      asks) echo "QUESTION: Which one?" ;;
      *) rm test/$FLYWHEEL_TASK.test.js; ${WRITE} ;; esac`,
  });
  for (const id of ["slow", "asks"]) factory.addBrief(id);
  for (const id of ["yes", "no"]) factory.addBrief(id, { owns: [`${id}.txt (new)`, `test/${id}.test.js`] });
  const drive = factory.flywheel("drive");
  const pid = await reached(factory, "slow");
  await eventually(() => expect(factory.events("inspected")).toHaveLength(2));
  await walk(factory, [[`${go("slow")} K y`, "✓"]]);
  await drive;
  expect(isAlive(pid)).toBe(false);

  await walk(factory, [
    [go("slow"), /stage .*stopped/, /<r> +retry/],
    ["r y", "✓", lacks(/stage .*stopped/)],
    [`${go("asks")} m`, "Your answer to asks:"],
    ['"That $(one)" <enter> y', "✓"],
    [`${go("yes")} a y`, "✓"],
    [`${go("no")} X "Keep the test" <enter> y`, "✓"],
    [go("inbox"), "Nothing waits for you"],
  ]);
  expect(factory.events("answered")).toMatchObject([{ task: "asks", note: "That $(one)" }]);
  expect(tasksOf(factory, "approved")).toEqual(["yes"]);
  expect(factory.events().at(-1)).toMatchObject({ task: "no", note: expect.stringContaining("Keep the test") });
});
