import { existsSync } from "node:fs";
import { usage } from "./fail.js";

/** Refuses a file's name for a goal, before the planner is paid to puzzle over it. */
export function requireSentence(goal: string | undefined, pathOf: (given: string) => string): void {
  if (goal && /^\S{1,200}\.(?:md|txt)$/i.test(goal) && existsSync(pathOf(goal)))
    throw usage(`${goal} is a file, not a goal`, `flywheel plan --from ${goal}`);
}
