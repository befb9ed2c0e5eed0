import { test } from "vitest";
import { surviveKills } from "./kills.js";

// Every third turn kills at one of the seven steps, so fewer would miss a step.
test("every unit lands exactly once through 21 kills, at each step and at random", () => surviveKills(21), 400_000);
