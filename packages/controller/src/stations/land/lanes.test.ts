import fc from "fast-check";
import { expect, test } from "vitest";
import { lanesOf } from "./lanes.js";

test("units that share a gate share a lane, and the others are dealt evenly", () => {
  const lists = [["suite"], ["build", "a"], ["b"], ["build", "c"], [], ["d"]];
  expect(lanesOf(lists, 2)).toEqual([
    ["build", "a", "c"],
    ["suite", "b", "d"],
  ]);
  expect(lanesOf(lists, 1)).toEqual([["suite", "build", "a", "b", "c", "d"]]);
});

test("each gate runs once, in the lane of every list that has it", () => {
  const property = fc.property(fc.array(fc.uniqueArray(fc.nat(20))), fc.integer({ min: 1, max: 5 }), (lists, most) => {
    const lanes = lanesOf(lists, most);
    expect(lanes.length).toBeLessThanOrEqual(most);
    expect(lanes.flat().sort()).toEqual([...new Set(lists.flat())].sort());
    for (const list of lists.filter(({ length }) => length > 0))
      expect(lanes.some((lane) => list.every((gate) => lane.includes(gate)))).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});
