import type { Check } from "./check.js";
import { addedSpots, type Source, type Spot, spotsAt } from "./spots.js";

const ALIKE = "make it behave the same whether or not tests run it";

const patches = (where: string) => `replaces a part of the test runner or its assertions ${where}: take that out`;
const detects = (where: string) => `asks whether a test runner is running it ${where}: ${ALIKE}`;
const knows = (where: string) => `is no test, but uses a test tool or looks for tests ${where}: ${ALIKE}`;

function spotsIn(source: Source): Spot[] {
  const { patchesRunner, detectsRunner, knowsOfTests } = source.idioms.signs;
  return [
    ...spotsAt(source, patchesRunner?.(source.text), false, patches),
    ...spotsAt(source, detectsRunner, false, detects),
    ...spotsAt(source, knowsOfTests, true, knows),
  ];
}

/** The product detects the test runner, or patches it. */
export const runner: Check = { name: "runner", find: (change) => addedSpots(change, spotsIn) };
