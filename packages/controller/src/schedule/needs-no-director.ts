import type { Unit } from "@flywheel-factory/ledger";
import { isLint } from "@flywheel-factory/ledger/internal";

/** The names of linters and formatters, and of the scripts that projects run them by. */
const STYLE =
  /^(?:[\w-]*lint|\w*fmt|format|prettier|biome|dprint|xo|ruff|black|isort|flake8|clippy|vet|staticcheck|spotless\w*|checkstyle|shellcheck|pre-commit)(?:[:@-]|$)/i;
/** Words that only start what follows them. */
const LAUNCHER =
  /^(?:-.*|\w+=.*|npm|npx|pnpm|yarn|bunx?|deno|uvx?|poetry|python3?|cargo|go|make|just|task|mvnw?|gradlew?|run|exec)$/;

/** What a command runs in the end. `test -z "$(gofmt -l .)"` is how a formatter with no exit code is made a gate. */
const programOf = (command: string) =>
  command
    .replace(/^\s*test -z "\$\(/, "")
    .split(/\s+/)
    .map((word) => word.slice(word.lastIndexOf("/") + 1))
    .find((word) => word && !LAUNCHER.test(word)) ?? "";

/** Whether all that a gate runs is a linter or a formatter. */
export const isAboutStyle = (gate: string): boolean =>
  gate
    .split(/&&|;/)
    .map(programOf)
    .every((program) => program === "cd" || STYLE.test(program));

/** Whether the unit's failure says just what to put right, so that no approach is in question. */
export function needsNoDirector({ rework, failures }: Unit): boolean {
  const { causes = [], failed = [] } = rework ?? {};
  // A unit that fails a check again may be on the wrong track after all.
  if (causes.every((cause) => cause === "check")) return failures === 1 && rework !== undefined;
  const isGatesOnly = causes.every((cause) => cause === "gate" || cause === "integration");
  return (
    isGatesOnly && failed.length > 0 && failed.every((reading) => isLint(reading) || isAboutStyle(reading.command))
  );
}
