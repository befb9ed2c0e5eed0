import { createFactory, eventually, isAlive } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { pauseAt, reached, WRITE } from "./drive-kit.js";
import { go, lacks, rows, walk } from "./view-kit.js";

const tasksOf = (factory, kind) => factory.events(kind).map(({ task }) => task);

/** The keys stop at an action that is refused, with no question left open. It gives what was printed on stderr. */
async function refuses(factory, keys, said, ...flags) {
  const { stdout, stderr, exitCode } = await factory.flywheel("factory", "--keys", keys, ...flags);
  expect(stdout).toMatch(said);
  expect(stdout).not.toContain("[y/N]");
  expect(exitCode).toBe(6);
  return stderr;
}

test("an action needs a y, is refused where its command would be, and does not exist under --readonly", async () => {
  const factory = await createFactory();
  for (const id of ["a", "b", "c", "d"]) {
    factory.addBrief(id);
    await factory.flywheel("log", "--task", id, "--kind", "planned", "--brief", `.flywheel/briefs/${id}.txt`);
  }
  for (const id of ["a", "b"]) await factory.flywheel("run", id, "--worktree");
  const before = factory.events();

  await walk(factory, [["", "read-only", lacks("withdraw")]], { flags: ["--readonly"] });
  for (const key of "viIaXmsrKxZR") await refuses(factory, `${key} y`, "The view is read-only", "--readonly");
  await refuses(factory, "R y", "The factory is not frozen");
  await refuses(factory, "N a y", "Cannot approve a: it waits for no decision");
  await refuses(factory, 'N m "xy" <enter> y', "Cannot answer a: it has asked nothing");
  expect(await refuses(factory, "N i y x y", /✗ (?!T3)\w/)).toContain("fix: flywheel validate a");
  await walk(factory, [
    ["N x", "Withdraw a? [y/N]"],
    ["n", "Cancelled"],
    ["x <enter>", "Cancelled"],
    ["Z <esc>", "Cancelled"],
    ['s "Go left" <esc>', lacks("Go left")],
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
      [go("queue"), rows("a"), /a +queued/],
      ["Z y", /State: +FROZEN/, /<R> +thaw/],
      ["R y", /State: +idle/],
    ],
    { flags: ["--session", "night-lead"] },
  );
  await refuses(factory, `/ "TASK=c" <enter> x y`, "Cannot withdraw c: it is withdrawn");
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
    [go("slow"), /stage +cut-off, stopped/, /<r> +retry/],
    ["r y", "✓", lacks(/stage .*stopped/)],
    [`${go("asks")} m`, "Your answer to asks:"],
    ['"That $(one)" <enter> y', "✓"],
    [`${go("yes")} a y`, "✓"],
    [`${go("no")} X "Keep the test" <enter> y`, "✓ no sent back by you (Keep the test)"],
    [go("inbox"), "Nothing waits for you"],
  ]);
  expect(factory.events("answered")).toMatchObject([{ task: "asks", note: "That $(one)" }]);
  expect(tasksOf(factory, "approved")).toEqual(["yes"]);
  expect(factory.events().at(-1)).toMatchObject({ task: "no", note: expect.stringContaining("Keep the test") });
});

test("a crash is in the log, and rework on a unit with no attempts left spends none and asks for a retry", async () => {
  const factory = await createFactory({
    script: "echo trying; echo boom >&2; exit 3",
    config: { limits: { max_attempts: 1 } },
  });
  factory.addBrief("a");
  await factory.flywheel("drive");
  await walk(factory, [
    ["<enter> l", "! error: exit 3: boom"],
    ['I "Fix it" <enter> y', "✓ a is sent back, but gets no more attempts until r retries it"],
  ]);
  expect((await factory.flywheel("drive")).stdout).toContain("a (blocked): 1 of 1 attempts failed; last: Fix it");
});
