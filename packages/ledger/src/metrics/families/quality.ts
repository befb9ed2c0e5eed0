import { isBlocking } from "../../floor/review.js";
import type { Finding } from "../../floor/thread.js";
import { type Definition, one, perUnit, ratio, sum } from "../definition.js";
import type { Kinded, Landing } from "../facts.js";

function passOf({ attempts, wasSentBack, inGroup }: Landing): string {
  if (inGroup) return "landed in a group";
  if (attempts.length === 0) return "no attempt";
  return attempts.join() === "r1" && !wasSentBack ? "first pass" : "corrected";
}

const blocks = ({ kind }: Kinded) => isBlocking({ severity: kind as Finding["severity"] });

export const quality = [
  {
    id: "quality.first_pass_yield",
    label: "First-pass yield",
    unit: "share",
    good: "up",
    definition: "Share of landed units that had one attempt and were never sent back",
    samples: ({ landings }) =>
      landings.map((fact) => ({ fact, value: Number(passOf(fact) === "first pass"), of: 1, group: passOf(fact) })),
    total: ratio,
  },
  {
    id: "quality.rework_rate",
    label: "Rework",
    unit: "rate",
    good: "down",
    definition: "Attempts beyond the first, for each landed unit",
    samples: ({ landings }) =>
      landings.map((fact) => ({ fact, value: Math.max(0, fact.attempts.length - 1), of: 1, group: passOf(fact) })),
    total: ratio,
  },
  {
    id: "quality.gates",
    label: "Gate pass rate",
    unit: "share",
    good: "up",
    definition: "Share of conclusive gate readings that passed",
    samples: ({ readings }) =>
      readings.map((fact) => ({ fact, value: Number(fact.passed), of: 1, kind: fact.command })),
    total: ratio,
  },
  {
    id: "quality.review_find_rate",
    label: "Review findings",
    unit: "rate",
    good: "down",
    definition: "Findings for each unit that an agent reviewed",
    samples: ({ findings, reviews }) => [
      ...findings.map((fact) => ({ fact, value: 1, group: "reviewed" })),
      ...perUnit(reviews).map((fact) => ({ fact, of: 1, group: "reviewed" })),
    ],
    total: ratio,
  },
  {
    id: "quality.blocking_share",
    label: "Blocking findings",
    unit: "share",
    good: "down",
    definition: "Share of findings that are blockers or major",
    samples: ({ findings }) => findings.map((fact) => ({ fact, value: Number(blocks(fact)), of: 1, group: fact.kind })),
    total: ratio,
  },
  {
    id: "quality.escapes",
    label: "Escapes",
    unit: "count",
    good: "down",
    definition: "Landed units that have since been planned again or reverted",
    samples: ({ landings }) => landings.flatMap((fact) => (fact.escape ? { fact, value: 1, kind: fact.escape } : [])),
    total: sum,
  },
  {
    id: "quality.ci_escapes",
    label: "CI escapes",
    unit: "count",
    good: "down",
    definition: "Landed units that had failed CI on the way",
    samples: ({ landings }) =>
      landings.flatMap((fact) => (fact.failedCi ? { fact, value: 1, group: "failed CI" } : [])),
    total: sum,
  },
  {
    id: "quality.false_claims",
    label: "False claims caught",
    unit: "count",
    good: "neither",
    definition: "Attempts that stopped as if done, and that a gauge then found were not",
    samples: ({ falseClaims }) => falseClaims.map(one),
    total: sum,
  },
  {
    id: "quality.cheats_held",
    label: "Cheats held",
    unit: "count",
    good: "neither",
    definition: "Attempts held for changing a yardstick or leaving the cell, and not accepted",
    samples: ({ cheats }) => cheats.filter(({ accepted }) => !accepted).map(one),
    total: sum,
  },
  {
    id: "quality.decisions",
    label: "Director's decisions",
    unit: "count",
    good: "neither",
    definition: "Decisions that direction reviews came to",
    samples: ({ decisions }) => decisions.map(one),
    total: sum,
  },
  {
    id: "quality.decisions_landed",
    label: "Decisions that landed",
    unit: "count",
    good: "up",
    definition: "Decisions of the director whose unit has since landed",
    samples: ({ decisions }) => decisions.filter(({ landed }) => landed).map(one),
    total: sum,
  },
] as const satisfies readonly Definition[];
