import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { landedTasks } from "./drive-kit.js";
import { shippingFactory } from "./ship-kit.js";

const NOT_WITH_B = "test ! -e b.txt";

/** A factory whose units have all passed on one base, with a way to land them one command at a time. */
async function passed(units, setup, arrange = () => {}) {
  const factory = await createFactory(setup);
  arrange(factory);
  for (const [id, header] of Object.entries(units)) factory.addBrief(id, header);
  const exits = async (code, args, options) => {
    const { exitCode, all } = await factory.start(args, options);
    expect(exitCode, all).toBe(code);
    return all;
  };
  await exits(0, ["drive", "--no-land"], { env: { TOKEN: "t" } });
  const land = (id, code = 0, env = {}) => exits(code, ["land", id, "--merge"], { env });
  return { ...factory, exits, land };
}

test("a unit is held to the gates of those that landed since its base, by the queue or by hand", async () => {
  const factory = await passed({ a: { gate: NOT_WITH_B }, b: {}, mine: { gate: "test ! -e c.txt" }, c: {}, d: {} });
  await factory.land("a");
  await factory.exits(0, ["land", "mine", "--commit", factory.commit({ "mine.txt": "done\n" })]);
  await factory.land("d");
  expect(await factory.land("b", 6)).toMatch(new RegExp(`gate 1 of a failed.*mend it in ${factory.cellOf("b")} `, "s"));
  expect(await factory.land("c", 6)).toContain("gate 1 of mine failed");
});

test("a move to the tip frees a unit of no gate, and the gate keeps what its own brief needs", async () => {
  const factory = await passed(
    { a: { gate: `test -n "$TOKEN" && ${NOT_WITH_B}`, "needs-env": "TOKEN" }, b: {} },
    {
      config: { gates: { env_allow: ["PATH"] } },
    },
  );
  await factory.land("a", 0, { TOKEN: "t" });
  await factory.exits(0, ["rebase", "b"]);
  await factory.exits(0, ["drive", "--no-land"]);
  expect(await factory.land("b", 6, { TOKEN: "t" })).toContain("gate 1 of a failed");
});

test("a unit that is shipped is held to them too", async () => {
  const { addBrief, exits } = await shippingFactory();
  addBrief("a", { gate: NOT_WITH_B });
  addBrief("b");
  await exits(0, "drive", "--no-land");
  await exits(0, "ship", "a");
  expect((await exits(5, "ship", "b")).stderr).toContain("gate 1 of a failed");
});

test("a landed unit's gate that says nothing against the newcomer does not hold it", async () => {
  const factory = await passed(
    {
      red: { gate: "test ! -e theirs" },
      script: { gate: "./check" },
      hangs: { gate: "test ! -e theirs || sleep 600" },
      change: { gate: 'git diff --quiet "$FLYWHEEL_BASE" -- b.txt' },
      state: { gate: `test -e data && ${NOT_WITH_B}`, "needs-state": "data" },
      env: { gate: `test -n "$TOKEN" && ${NOT_WITH_B}`, "needs-env": "TOKEN" },
      reverted: { gate: NOT_WITH_B },
      b: {},
    },
    { config: { gates: { timeout: "5s" } } },
    (repo) => {
      repo.write({ ".git/info/exclude": "data\n.flywheel\n", data: "", check: "#!/bin/sh\n" });
      chmodSync(join(repo.dir, "check"), 0o755);
      repo.commit({});
    },
  );
  for (const id of ["red", "script", "hangs", "change", "state", "env", "reverted"])
    await factory.land(id, 0, { TOKEN: "t" });
  await factory.exits(0, ["revert", "reverted"]);
  for (const name of ["data", "check"]) rmSync(join(factory.dir, name));
  factory.commit({ theirs: "" });
  await factory.land("b");
});

test("a unit may change what its need did, and a revert answers to no later unit's gate", async () => {
  const factory = await passed({
    a: { gate: NOT_WITH_B },
    b: { needs: "a" },
    c: { needs: "b", gate: "test -e a.txt" },
  });
  await factory.exits(0, ["land", "--all"]);
  await factory.exits(0, ["revert", "a", "--yes"]);
  expect(landedTasks(factory)).toEqual(["a", "b", "c", "revert-a"]);
});

test("a command that the newcomer and landed units share runs once", async () => {
  const gate = 'echo >> "$NOTES/runs"';
  const factory = await passed({ a: { gate }, b: { gate }, c: { gate }, d: {} });
  for (const id of ["a", "b"]) await factory.land(id);
  for (const id of ["c", "d"]) {
    factory.write({ "../notes/runs": "" });
    await factory.land(id);
    expect(factory.read("../notes/runs")).toBe("\n");
  }
});

test("slow gates of different units run side by side, each once", async () => {
  // On the stack, each ends only when the other has begun.
  const meeting = (own, other) => ({
    gate: `sleep 0.6; [ ! -f ${other}.txt ] || { echo >> "$NOTES/${own}"; until [ -f "$NOTES/${other}" ]; do sleep 0.1; done; }`,
  });
  const factory = await passed(
    { a: meeting("a", "b"), b: meeting("b", "a") },
    { config: { gates: { timeout: "30s" } } },
  );
  await factory.exits(0, ["land", "--all"]);
  expect(["a", "b"].map((name) => factory.read(join(factory.notes, name)))).toEqual(["\n", "\n"]);
  expect(factory.events("landed").map(({ tree }) => tree)).toEqual(
    Array(2).fill(factory.git("rev-parse", "main^{tree}")),
  );
});

test("the quick gates of a long stack are dealt to several cells, each once", async () => {
  const ids = [..."abcdefgh"];
  const noting = (id) => [id, { gate: `[ ! -f a.txt ] || [ ! -f h.txt ] || echo $FLYWHEEL_SLOT >> "$NOTES/${id}"` }];
  const factory = await passed(Object.fromEntries(ids.map(noting)));
  await factory.exits(0, ["land", "--all"]);
  const cells = ids.map((id) => factory.read(join(factory.notes, id)));
  expect(cells).toEqual(ids.map(() => expect.stringMatching(/^\d+\n$/)));
  expect(new Set(cells).size).toBeGreaterThan(1);
});

test("gates that fail only side by side send no unit back", async () => {
  const holding = (id) => ({
    gate: `: ${id}; [ ! -f a.txt ] || [ ! -f b.txt ] || mkdir "$NOTES/port" || exit 1; sleep 1; rm -rf "$NOTES/port"`,
  });
  const factory = await passed({ a: holding("a"), b: holding("b") });
  await factory.land("a");
  await factory.land("b");
  expect([landedTasks(factory), factory.events("dispatched").length]).toEqual([["a", "b"], 2]);
});

test("a unit that never gets over a clash is told which unit is new, and its owner that it had passed", async () => {
  const factory = await createFactory({
    script: `cat > "$NOTES/$FLYWHEEL_TASK.$FLYWHEEL_ATTEMPT"; echo "$FLYWHEEL_ATTEMPT" > "$FLYWHEEL_TASK.txt"`,
    config: { limits: { max_attempts: 2 } },
  });
  factory.addBrief("first");
  factory.addBrief("second", { gate: "test -f second.txt && test ! -e first.txt" });
  await factory.flywheel("drive", "--no-land");
  await factory.flywheel("land", "first", "--merge");
  await factory.flywheel("drive");
  expect(factory.read("../notes/second.c1")).toContain("(new there: first)");
  expect((await factory.flywheel("inbox")).stdout).toContain("it had passed until it was merged with newer work");
});
