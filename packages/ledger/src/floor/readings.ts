import type { Draft } from "../events/types.js";
import type { Reading, Unit } from "./unit.js";

/** Whether a reading is not of a gate. Set-up has one only when it fails, and `prepare` only while the config has one. */
export const isStep = ({ gate }: Pick<Reading, "gate">): boolean => gate === "install" || gate === "prepare";

/** Whether a reading is of one of `gates.lint`. */
export const isLint = ({ gate }: Pick<Reading, "gate">): boolean => /^lint\d+$/.test(gate);

const GATE_NAMES: readonly [RegExp, string][] = [
  [/^install$/, "the install"],
  [/^prepare$/, "the build"],
  [/^i(\d+)$/, "project gate $1"],
  [/^lint(\d+)$/, "linter $1"],
  [/^live(\d+)$/, "live gate $1"],
  // On a stack, another unit's gate is named after that unit.
  [/^(.+)\.(\d+)$/, "gate $2 of $1"],
];

/** A gate's id in words, such as `project gate 1` for `i1`. */
export function gateName(id: string): string {
  const [pattern, name] = GATE_NAMES.find(([each]) => each.test(id)) ?? [/^/, "gate "];
  return id.replace(pattern, name);
}

/** A unit's readings after one more. It replaces that of the same gate on its tree, and of the steps before a gate. */
export function withReading(readings: readonly Reading[], event: Draft<"validated">): Reading[] {
  const { gate, command, tree, rc, reason, cause, note, fix, duration_ms, path, sha256 } = event;
  const { first_log, vs_base, conditions } = event;
  return [
    ...readings.filter((old) => old.tree !== tree || (old.gate !== gate && !isStep(old))),
    { gate, command, tree, rc, reason, cause, note, fix, duration_ms, path, sha256, first_log, vs_base, conditions },
  ];
}

/** The reading that says that this machine could not measure the unit's latest tree, if one does. */
export function unmeasurable({ readings, ownsChecks, header }: Unit): Reading | undefined {
  const own = readings.filter(({ tree }) => tree === ownsChecks.at(-1)?.tree);
  const gates = header.Gates.map((command) => own.findLast((reading) => reading.command === command));
  return [...own.filter(isStep), ...gates].find((reading) => reading?.cause === "environment");
}
