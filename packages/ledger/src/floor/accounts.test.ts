import { expect, test } from "vitest";
import { costOf, statsByModel } from "./accounts.js";
import { Fold } from "./fold.js";
import { billOf, tallyOf } from "./spend.js";

const tokens = { input: 10, output: 1, reasoning: 0, cache_read: 0, cache_write: 0 };
const header = { Owns: ["a"], Needs: [], Gates: ["true"] };

test("the bill by unit, by model, for workers and in all counts the same runs", () => {
  const floor = new Fold();
  const record = (task, kind, fields) => floor.apply({ task, kind, ts: "2030-01-01T00:00:00Z", ...fields });
  const attempt = (id, model, kind, ending) => {
    record("a", "dispatched", { attempt: id, worker: "w", adapter: "x", model, header });
    record("a", kind, { attempt: id, ...ending });
  };
  record("", "asked", { role: "planner", adapter: "x", model: "strong", reason: "stop", cost: 4, tokens });
  record("a", "planned", { brief: "a", header });
  attempt("r1", "weak", "finished", { reason: "start-failed" });
  attempt("r2", "weak", "lost", { reason: "lease-expired" });
  record("a", "asked", { role: "director", adapter: "x", model: "strong", reason: "stop", cost: 2 });
  attempt("r3", "strong", "finished", { reason: "stop", cost: 1, tokens });
  record("a", "planned", { brief: "a", header });

  const { total, units, models } = costOf(floor);
  expect(total).toEqual({ runs: 4, cost: 7, unpriced: 1, tokens: { ...tokens, input: 20, output: 2 } });
  expect(floor.totals.spend).toEqual({ cost: 7, unpriced: 1 });
  expect(units).toEqual([
    { task: "", runs: 1, cost: 4, unpriced: 0, tokens },
    { task: "a", runs: 3, cost: 3, unpriced: 1, tokens },
  ]);
  expect(models).toMatchObject([
    { model: "strong", runs: 3, cost: 7 },
    { model: "weak", runs: 1, cost: null, unpriced: 1, tokens: null },
  ]);
  expect(statsByModel(floor.scores).map(({ model, cost, unpriced }) => [model, cost, unpriced])).toEqual([
    ["strong", 1, 0],
    ["weak", null, 1],
  ]);
});

test("small costs add up to a round sum", () => {
  expect(billOf(Array(10).fill(tallyOf({ cost: 0.1 }))).cost).toBe(1);
});
