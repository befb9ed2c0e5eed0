import { isGreen, type Unit } from "../floor/unit.js";
import { type Rule, violation } from "./rule.js";

export const dispatchesThePlannedBrief: Rule<"dispatched"> = {
  id: "T1",
  kinds: ["dispatched"],
  check: ({ unit, event }) =>
    event.sha256 === unit.brief.sha256
      ? undefined
      : violation(`${event.brief} has changed since ${unit.id} was planned`, "amend", unit.id),
};

/** What is wrong with the readings of these commands on `tree`. */
function gateGaps(unit: Unit, tree: string, gates: readonly string[]): string[] {
  return gates.flatMap((command, index) => {
    const reading = unit.readings.findLast((each) => each.tree === tree && each.command === command);
    if (reading && isGreen(reading)) return [];
    return reading ? `gate ${reading.gate} failed` : `gate ${index + 1} has no reading`;
  });
}

function ownsGaps(unit: Unit, tree: string): string[] {
  const check = unit.ownsChecks.find((each) => each.tree === tree);
  if (!check) return ["there is no owns check"];
  return [
    ...(check.outside.length > 0 ? [`it changes ${check.outside.join(", ")} outside its owns`] : []),
    ...(check.markers.length > 0 ? [`${check.markers.join(", ")} has conflict markers`] : []),
    ...(check.unsaved ? [`its snapshot lacks ${check.unsaved.files.map(({ path }) => path).join(", ")}`] : []),
  ];
}

export const passesOnlyOnReadings: Rule<"inspected"> = {
  id: "T3",
  kinds: ["inspected"],
  check({ unit, event: { verdict, tree } }) {
    if (verdict !== "pass") return undefined;
    const gaps = [...gateGaps(unit, tree, unit.header.Gates), ...ownsGaps(unit, tree)];
    if (unit.header.Gates.length === 0) gaps.unshift("its brief has no gate");
    if (gaps.length === 0) return undefined;
    return violation(`${unit.id} cannot pass on tree ${tree}: ${gaps.join("; ")}`, "measure", unit.id);
  },
};

export const movesOnlyToAMeasuredTree: Rule<"landing"> = {
  id: "T3",
  kinds: ["landing"],
  check({ unit, event: { tree, gates } }) {
    const gaps = gateGaps(unit, tree, [...unit.header.Gates, ...gates]);
    if (gaps.length === 0) return undefined;
    return violation(`${unit.id} cannot land tree ${tree}: ${gaps.join("; ")}`, "land", unit.id);
  },
};

export const landsOnlyAfterPass: Rule<"landing" | "landed"> = {
  id: "T5",
  kinds: ["landing", "landed"],
  check({ unit, event }) {
    if (unit.landed) {
      return {
        problem: `${unit.id} has already landed as ${unit.landed.commit}`,
        fix: "plan a new unit for more work",
      };
    }
    if (unit.landing && event.kind === "landed" && unit.landing.commit !== event.commit) {
      return violation(`${unit.id} is landing as ${unit.landing.commit}`, "land", unit.id);
    }
    if (unit.status === "passed" || (event.kind === "landed" && unit.excepted === event.commit)) return undefined;
    return violation(`${unit.id} has no passing inspection`, "pass", unit.id);
  },
};

export const onlyALandingIsCorrected: Rule<"land_corrected" | "reverted"> = {
  id: "T5",
  kinds: ["land_corrected", "reverted"],
  check: ({ unit: { id, status } }) =>
    status === "landed" ? undefined : violation(`${id} has not landed: it is ${status}`, "see-unit", id),
};
