import type { GoalCheck } from "@flywheel-factory/controller";
import { short } from "@flywheel-factory/tui";

export const goalCheckLines = ({ id, title, met, commit, red }: GoalCheck): string[] => [
  `goal ${id} is ${met ? "met" : "not met"} at ${short(commit)}: ${title}`,
  ...red.flatMap(({ command, rc, reason, note, fix, output, path }) => [
    `  ${reason === "timeout" ? "timed out" : (note ?? `failed with exit code ${rc}`)}: ${command}`,
    ...(output.trim() ? output.trimEnd().split("\n") : []).map((line) => `    | ${line}`),
    `    output: ${path}`,
    ...(fix ? [`    fix:    ${fix}`] : []),
  ]),
];
