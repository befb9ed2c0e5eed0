import { existsSync, readFileSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { landedTasks, NOTE_PROMPT, WRITE } from "./drive-kit.js";
import { remoteFactory } from "./remote-kit.js";

const FLOOD = `echo first; yes ${"word".repeat(100)} | head -n 50000; echo last`;

function expectCapped({ dir }, path) {
  const text = readFileSync(join(dir, path), "utf8");
  expect(text.length, path).toBeLessThan(12.2 * 2 ** 20);
  const marks = text.split("\n").filter((line) => /^(first|last|flywheel: \d+ bytes)/.test(line));
  expect(marks, path).toEqual(["first", expect.stringContaining("left out"), "last"]);
}

const script = `${WRITE}; (${FLOOD}) >&2; ${FLOOD}`;
const gate = `echo first; for n in 1 2; do printf '%10000000s\\n' $n; done; echo last`;
const RUN_LOGS = ["jsonl", "err", "log"].map((ending) => `.flywheel/runs/a.r1.${ending}`);

test("every log keeps its head and its tail", async () => {
  const factory = await createFactory({ script, config: { worktree: { setup: FLOOD } } });
  factory.addBrief("a", { gate });
  await factory.flywheel("drive");
  expect(landedTasks(factory)).toEqual(["a"]);
  const [setUp, reading] = [factory.events("worktree_setup")[0], factory.events("validated")[0]];
  for (const path of [...RUN_LOGS, setUp.path, reading.path]) expectCapped(factory, path);
});

test("so does every log from a node", async (context) => {
  const factory = await remoteFactory(context, [], { script });
  await factory.startNode("one");
  await factory.plan("a", { gate });
  await factory.ok("drive");
  for (const path of [...RUN_LOGS, factory.events("validated")[0].path]) expectCapped(factory, path);
});

test("a red base excuses no gate whose new failure may be in what was left out", async () => {
  const factory = await createFactory({
    files: {
      "check.sh": `echo FAIL old; ${FLOOD.replace("50000", "25000")}; [ -f a.txt ] && echo FAIL new; ${FLOOD}; exit 1`,
    },
    config: { limits: { max_attempts: 1 }, gates: { reruns: 0 } },
  });
  factory.addBrief("a", { gate: [], "gate[vs-base]": "sh check.sh", "fail-match": "^FAIL" });
  await factory.flywheel("drive");
  expect(factory.events("validated")[0]).toMatchObject({ rc: 1, vs_base: { new: [] } });
  expect(landedTasks(factory)).toEqual([]);
});

/** A factory whose disk, as flywheel sees it, has 2 GiB free until a script makes `$NOTES/full`. */
async function onSmallDisk(setup) {
  const factory = await createFactory(setup);
  const { bsize } = statfsSync(factory.dir);
  const full = JSON.stringify(join(factory.notes, "full"));
  factory.write({
    "../small-disk.cjs": `const fs = require("node:fs");
      fs.statfsSync = () => ({ bsize: ${bsize}, bavail: (fs.existsSync(${full}) ? 0.9 : 2) * 2 ** 30 / ${bsize} });`,
  });
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(join(factory.dir, "../small-disk.cjs"))}` };
  return { ...factory, drive: () => factory.start(["drive"], { env }) };
}

const FILL = 'touch "$NOTES/full"; sleep 600';

test("a worker that takes the disk under min_free_gb is stopped, and goes on with its files once there is room", async () => {
  const factory = await onSmallDisk({
    script: `[ -f a.txt ] || { ${WRITE}; ${FILL}; }`,
    config: { limits: { max_attempts: 1 } },
  });
  factory.addBrief("a");
  expect(await factory.drive()).toMatchObject({ exitCode: 5, all: expect.stringContaining("limits.min_free_gb") });
  expect(factory.events("finished")).toMatchObject([{ reason: "capped", cause: "disk" }]);
  await factory.flywheel("gc");
  expect(existsSync(factory.cellOf("a", "a.txt"))).toBe(true);
  await factory.flywheel("drive");
  expect(landedTasks(factory)).toEqual(["a"]);
});

test.each([
  ["a gate", { gate: FILL }, {}],
  ["a set-up", {}, { worktree: { setup: `[ -z "$FLYWHEEL_TASK" ] || { ${FILL}; }` } }],
])("so is %s, and nobody is blamed", async (_, header, config) => {
  const factory = await onSmallDisk({ config });
  factory.addBrief("a", header);
  expect(await factory.drive()).toMatchObject({ exitCode: 5, all: expect.stringContaining("fell to less than 1 GiB") });
  expect(factory.events("inspected")).toEqual([]);
});

test("no event grows with the stray files, and the worker still learns how many there are", async () => {
  const factory = await createFactory({
    script: `${NOTE_PROMPT}; ${WRITE}; rm -rf .claude
      [ $FLYWHEEL_ATTEMPT = c1 ] || { mkdir .claude; for n in $(seq 2000); do echo '<<<<<<< x' > .claude/$n; done; }`,
  });
  factory.addBrief("a");
  const { all } = await factory.flywheel("drive");
  expect(landedTasks(factory)).toEqual(["a"]);
  expect(Math.max(...factory.events().map((event) => JSON.stringify(event).length))).toBeLessThan(5000);
  expect(all).toContain("and 1950 more");
  expect(readFileSync(join(factory.notes, "a.c1"), "utf8")).toContain("and 1950 more");
});
