import type { GoalProgress } from "@flywheel-factory/controller";
import { columns } from "./columns.js";

export const goalLines = (goals: readonly GoalProgress[]): string[] =>
  columns(goals.map(({ id, status, landed, units, title }) => [id, status, `${landed}/${units.length} landed`, title]));
