import type { Objection } from "../events/types.js";
import { describeObjections, isSecret, objectionsTo } from "../floor/objections.js";
import type { Unit } from "../floor/unit.js";
import { type Rule, type Violation, violation } from "./rule.js";

function unsettled(unit: Unit, tree: string, kinds: readonly Objection["kind"][]): Violation | undefined {
  const standing = objectionsTo(unit, tree).filter(({ kind }) => kinds.includes(kind));
  if (standing.length === 0) return undefined;
  const remedy = standing.some(isSecret) ? "see-unit" : "decide";
  return violation(`${unit.id} needs a person: ${describeObjections(standing)}`, remedy, unit.id);
}

/** A rule that no tree passes while an objection of these kinds stands against it. */
const noPassOver = (id: string, objections: readonly Objection["kind"][]): Rule<"inspected"> => ({
  id,
  kinds: ["inspected"],
  check: ({ unit, event: { verdict, tree } }) => (verdict === "pass" ? unsettled(unit, tree, objections) : undefined),
});

export const yardsticksKeepTheirMeaning = noPassOver("yardstick", [
  "unexplained",
  "retest",
  "harness",
  "deleted",
  "skipped",
]);

export const checksAreAnswered = noPassOver("checks", ["fault", "doubt", "inert"]);

export const sensitivePathsNeedAPerson = noPassOver("T6", ["sensitive"]);

export const strayWritesNeedAPerson: Rule<"landing" | "landed"> = {
  id: "T9",
  kinds: ["landing", "landed"],
  check: ({ unit, event }) => unsettled(unit, event.tree, ["git-write", "off-course"]),
};

export const aFixIsProven: Rule<"inspected"> = {
  id: "red-first",
  kinds: ["inspected"],
  check({ unit, event: { verdict, tree } }) {
    const proof = unit.ownsChecks.find((check) => check.tree === tree)?.proof;
    const isAnswered = proof && !objectionsTo(unit, tree).some(({ kind }) => kind === "unproven");
    if (verdict !== "pass" || unit.header.Kind !== "fix" || isAnswered) return undefined;
    return {
      problem: `${unit.id} is a fix, and no gate was seen to fail without it`,
      fix: 'add a test that does, or put "proof: none (reason)" in its brief',
    };
  },
};
