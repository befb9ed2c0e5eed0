import { expect, test } from "vitest";
import { Fold } from "../../../ledger/src/floor/fold.js";
import { configSchema } from "../config/schema.js";
import { onlyMeasure } from "./only-measure.js";

const NOW = new Date("2030-01-01");
const commit = "1".repeat(40);

/** The units that are sent to be measured, given where each ran and how it ended. */
function measured(units, { seats = 4, busy = [] } = {}) {
  const floor = new Fold();
  const record = (task, kind, fields) => floor.apply({ task, kind, ts: NOW.toISOString(), ...fields });
  for (const [task, [workdir, reason = "stop"]] of Object.entries(units)) {
    const header = { Owns: [task], Needs: [], Gates: ["true"] };
    record(task, "planned", { brief: task, header });
    if (!workdir) continue;
    record(task, "dispatched", { attempt: "r1", worker: "w", adapter: "a", header, base: commit, workdir });
    record(task, "finished", { attempt: "r1", reason, commit });
  }
  const config = configSchema.parse({ workers: [{ name: "w", adapter: "a", max_parallel: seats }] });
  const world = { busy: new Map(busy.map((task) => [task, "VALIDATE" as const])), held: new Map() };
  const actions = onlyMeasure(floor, world, config, NOW).filter(({ kind }) => kind !== "WAIT");
  return actions.map(({ kind, task }) => `${kind} ${task}`);
}

test("no unit is started, and none that was cut short is measured", () => {
  expect(measured({ planned: [], cut: ["cut", "interrupted"], done: ["done"] })).toEqual(["VALIDATE done"]);
});

test("units are measured side by side, as far as there is room", () => {
  const units = { a: ["a"], b: ["b"], c: ["c"] };
  expect(measured(units, { seats: 2 })).toEqual(["VALIDATE a", "VALIDATE b"]);
  expect(measured(units, { seats: 2, busy: ["b"] })).toEqual(["VALIDATE a"]);
});

test("units that share a checkout take turns", () => {
  const units = { a: ["."], b: ["."], c: ["c"] };
  expect(measured(units)).toEqual(["VALIDATE a", "VALIDATE c"]);
  expect(measured(units, { busy: ["b"] })).toEqual(["VALIDATE c"]);
});
