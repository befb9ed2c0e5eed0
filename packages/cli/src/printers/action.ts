import type { Action } from "@flywheel-factory/controller";

export const actionLine = ({ kind, task, reason, fix }: Action) => `${kind} ${task}: ${reason}${fix ? `; ${fix}` : ""}`;

export const actionLines = (actions: readonly Action[]): string[] =>
  actions.length === 0 ? ["no open units"] : actions.map(actionLine);
