import { expect, test } from "vitest";
import { Fold } from "../../../ledger/src/floor/fold.js";
import { configSchema } from "../config/schema.js";
import { decide } from "./decide.js";

const NOW = new Date("2030-01-01");
const commit = "1".repeat(40);

/** What a new unit is told while this many have passed. */
function stepOfNewUnit({ passed, workers, isLanding }) {
  const floor = new Fold();
  const record = (task, kind, fields) => floor.apply({ task, kind, ts: NOW.toISOString(), ...fields });
  const plan = (task) => record(task, "planned", { brief: task, header: { Owns: [task], Needs: [], Gates: ["true"] } });
  for (let number = 0; number < passed; number++) {
    const task = `u${number}`;
    plan(task);
    const { header } = floor.unit(task) ?? {};
    record(task, "dispatched", { attempt: "r1", worker: "w", adapter: "a", header, base: commit });
    record(task, "finished", { attempt: "r1", reason: "stop", commit });
    record(task, "inspected", { verdict: "pass", commit, tree: commit });
  }
  plan("new");
  const config = configSchema.parse({ workers: [{ name: "w", adapter: "a", max_parallel: workers }] });
  const world = { busy: new Map(isLanding ? [["u0", "LAND" as const]] : []), held: new Map(), noLand: !isLanding };
  return decide(floor, world, config, NOW).find(({ task }) => task === "new");
}

test.each([
  { workers: 1, limit: 16 },
  { workers: 10, limit: 20 },
])("with $workers workers, new units wait once $limit are behind a busy queue", ({ workers, limit }) => {
  expect(stepOfNewUnit({ passed: limit - 1, workers, isLanding: true })).toMatchObject({ kind: "DISPATCH" });
  expect(stepOfNewUnit({ passed: limit, workers, isLanding: true })).toMatchObject({
    kind: "WAIT",
    reason: `${limit} finished units are waiting to land`,
  });
  expect(stepOfNewUnit({ passed: limit, workers, isLanding: false })).toMatchObject({ kind: "DISPATCH" });
});
