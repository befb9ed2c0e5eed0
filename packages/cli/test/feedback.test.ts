import { rmSync } from "node:fs";
import { join } from "node:path";
import { openFactory } from "@flywheel-factory/controller";
import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { actedFactory, say } from "./acted.js";
import { add, learning } from "./feedback-kit.js";
import { at, chained, file, goFactory, LEDGER } from "./go-ledger.js";

const VIEW = ".flywheel/learnings.md";

test("learnings are numbered, listed, dismissed and kept in a view that comes back the same", async () => {
  const { flywheel, start, addBrief, events, read, dir } = await createFactory();
  addBrief("a");
  await flywheel("log", "--task", "a", "--kind", "planned", "--brief", ".flywheel/briefs/a.txt");
  expect((await flywheel(...add("Stale client", { task: "a", scope: "project" }))).stdout).toBe(
    "a learning L-01 (P1, project): Stale client",
  );
  await Promise.all([
    flywheel(...add("Wide", { paths: "./src/*.{ts,js}, docs/", observed: "x\n```\n## L-09 (P0)\u001b[2J" })),
    flywheel(...add("Slow start", { task: "a", ask: `Drop ghp_${"A1".repeat(18)}` })),
  ]);
  const recorded = events("learning");
  expect(recorded.map(({ id }) => id)).toEqual(["L-01", "L-02", "L-03"]);
  expect(Object.fromEntries(recorded.map(({ title, paths, ask }) => [title, paths ?? ask]))).toEqual({
    "Stale client": ["a.txt"],
    Wide: ["src/*.{ts,js}", "docs/"],
    "Slow start": "Drop [masked]",
  });
  expect(recorded.find(({ title }) => title === "Slow start").scope).toBe("flywheel");
  expect(read(VIEW).match(/^## L-\d+/gm)).toEqual(["## L-01", "## L-02", "## L-03"]);

  expect(
    (await start(add("Mine", { paths: "**" }), { env: { FLYWHEEL_INSIDE: encodeURIComponent(dir) } })).exitCode,
  ).toBe(6);
  await flywheel("feedback", "dismiss", "L-01", "--reason", "Mended");
  expect((await flywheel("feedback", "dismiss", "L-01", "--reason", "Again")).exitCode).toBe(6);
  expect((await flywheel("feedback")).stdout).toMatch(/^L-01 +P1 +project +a +Stale client \(dismissed: Mended\)$/m);
  expect((await flywheel("context", "--learnings", "1")).stdout.match(/L-\d+/g)).toEqual(["L-03"]);
  expect(JSON.parse((await flywheel("context", "--json")).stdout).learnings).toHaveLength(2);

  const view = read(VIEW);
  expect(view).toContain("## L-01 (P1, project, dismissed)");
  rmSync(join(dir, VIEW));
  await flywheel("feedback", "regen");
  expect(read(VIEW)).toBe(view);
  expect((await flywheel("verify")).exitCode).toBe(0);
});

test("bad input is refused, and nothing is recorded", async () => {
  const { dir, env, events } = await createFactory();
  const { feedback } = await openFactory({ dir, env });
  const refusals = [
    [{ scope: "project", paths: undefined }, "must concern some path"],
    [{ paths: ["!src/"] }, "must concern some path"],
    [{ paths: ["../x"] }, 'contains ".."'],
    [{ paths: ["/etc"] }, "absolute"],
    [{ paths: [""] }, "names no path"],
    [{ scope: "flywheel" }, "has no paths"],
    [{ task: "nobody" }, "no unit nobody"],
    [{ ask: " \u200b" }, "ask is empty"],
    [{ observed: "x".repeat(4001) }, "over 4000"],
    [{ signals: ["no-plan"] }, "belongs to a unit"],
    [{ task: "a", signals: ["bogus"] }, 'no signal "bogus"'],
    [{ failure: "abc" }, "does not name one failure"],
  ];
  for (const [change, words] of refusals)
    await expect(feedback.add(learning("T", { paths: ["src/"], ...change }))).rejects.toThrow(words);
  await expect(feedback.dismiss("L-01", { reason: "No" })).rejects.toMatchObject({ code: "not-found" });
  expect(() => feedback.export(join(dir, LEDGER))).toThrow("the factory's own files");
  expect(events()).toHaveLength(1);
});

test("a learning triages the signals before it, and not their recurrence", async () => {
  const command = say({ kind: "step" }, { kind: "end", reason: "capped" });
  const factory = await actedFactory(["a"], { workers: [{ command }] });
  const line = await factory.open();
  await line.log([{ task: "a", kind: "planned", brief: join(factory.dir, ".flywheel/briefs/a.txt") }]);
  const capped = () => line.feedback.list().untriaged.filter(({ signal }) => signal === "capped");
  await line.run("a");
  await line.run("a");
  expect(capped()).toEqual([{ task: "a", signal: "capped", count: 2 }]);
  expect((await factory.flywheel("feedback")).stdout).toMatch(/untriaged signals.*a +capped \(2 times\)/s);
  await factory.flywheel(...add("Too large", { task: "a", signals: "capped,no-plan" }));
  expect(capped()).toEqual([]);
  await line.run("a");
  expect(capped()).toEqual([{ task: "a", signal: "capped", count: 1 }]);
});

test("the Go flywheel's learnings, dismissals and signals count", async () => {
  const factory = goFactory({
    [LEDGER]: file(
      chained([
        at(1, "a", "planned", { owns: ["b.txt"] }),
        at(2, "a", "signal", { signal: "stalled" }),
        at(3, "a", "signal", { signal: "no-plan" }),
        at(4, "a", "learning", learning("Wrong", { scope: "project" })),
        at(5, "a", "learning", learning("Right", { scope: "project", signals: ["stalled"] })),
        at(6, "gone", "learning", { title: "Of the tool", ask: 7 }),
        at(7, "a", "dismissed", { id: "L-01", note: "No" }),
        at(8, "a", "landed"),
      ]),
    ),
  });
  await factory.flywheel("ledger", "import");
  expect(await factory.json("feedback")).toMatchObject({
    learnings: [{ dismissed: "No" }, { id: "L-02", paths: ["b.txt"] }, { id: "L-03", scope: "flywheel" }],
    untriaged: [{ task: "a", signal: "no-plan" }],
  });
  expect((await factory.json(...add("New", { paths: "c.txt" }))).id).toBe("L-04");
  expect((await factory.flywheel("feedback", "dismiss", "L-03", "--reason", "Old")).exitCode).toBe(0);
  factory.addBrief("b");
  await factory.flywheel("drive");
  expect(factory.events("dispatched").at(-1).learnings).toEqual(["L-02"]);
});
