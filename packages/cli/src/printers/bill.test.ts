import { expect, test } from "vitest";
import { statsLines } from "./bill.js";

test("a cost for each landed unit is a lower bound if a run reported none", () => {
  const rates = { accepted_rate: 1, gate_pass_rate: 1, clean_rate: 1 };
  const row = { adapter: "a", model: "m", attempts: 2, accepted: 2, landed: 2, ...rates, cost: 2, cost_per_landed: 1 };
  expect(statsLines([{ ...row, unpriced: 1 }])[1]).toMatch(/at least \$1\.00$/);
  expect(statsLines([{ ...row, unpriced: 0 }])[1]).toMatch(/\$2\.00 +\$1\.00$/);
});

test("a kind that has no attempts is named", () => {
  expect(statsLines([], "fix")).toEqual(["no attempt has run yet on a unit of kind fix"]);
});
