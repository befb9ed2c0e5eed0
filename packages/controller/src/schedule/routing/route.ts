import { hash } from "node:crypto";
import { attemptCount, type Draft, type Floor, type Unit } from "@flywheel-factory/ledger";
import { sumOf, workersScores } from "@flywheel-factory/ledger/internal";
import type { Worker } from "../../config/schema.js";

/** Why an attempt runs on its model. */
export type Route = NonNullable<Draft<"dispatched">["route"]>;

type Routing = NonNullable<Worker["routing"]>;
type Results = ReturnType<typeof sumOf>;

/** Each objective's value, or undefined where it has none. */
const OBJECTIVES: Readonly<Record<Routing["objective"], (results: Results) => number | undefined>> = {
  cost_per_accepted: ({ cost, unpriced, dispatched, accepted }) =>
    accepted > 0 && (cost > 0 || unpriced < dispatched) ? cost / accepted : undefined,
  accepted_rate: ({ accepted, attempts }) => accepted / attempts,
  gate_pass_rate: ({ gatesPassed, attempts }) => gatesPassed / attempts,
  clean_rate: ({ clean, attempts }) => clean / attempts,
};

/** Successes in a row. */
const LUCK = 5;

/** A number from 0 to 1 that the same words always give. */
const drawFor = (...words: readonly unknown[]) =>
  Number(hash("sha256", words.join("\0"), "buffer").readBigUInt64BE() >> 11n) / 2 ** 53;

/** Picks a new unit's model from this factory's own results. The same ledger and config give the same pick. */
export function route(floor: Floor, unit: Unit, { adapter }: Worker, routing: Routing): Route {
  const { candidates, objective, explore, min_attempts, seed } = routing;
  const standings = (kind?: string) =>
    candidates.map((model) => {
      const scores = workersScores(floor.scores, kind);
      const results = sumOf(scores.filter((each) => each.adapter === adapter && each.model === model));
      return {
        model,
        ...results,
        score: results.attempts >= min_attempts ? OBJECTIVES[objective](results) : undefined,
      };
    });
  const { Kind } = unit.header;
  const kind = Kind !== undefined && standings(Kind).every(({ score }) => score !== undefined) ? Kind : undefined;
  const all = standings(kind);
  const byCost = objective === "cost_per_accepted";
  const [best] = all
    .filter(({ score }) => score !== undefined)
    .sort((a, b) => (Number(a.score) - Number(b.score)) * (byCost ? 1 : -1));

  const key = [seed, unit.id, attemptCount(unit)];
  const draw = drawFor(...key);
  const scores = all.map(({ model, attempts, score }) => ({ model, attempts, score }));
  const evidence = { objective, draw, kind, scores };

  // Exploring costs money, so it is kept for models that a run of luck would put ahead.
  const couldWin = ({ cost, unpriced, attempts, accepted }: Results) =>
    !byCost ||
    !best ||
    attempts === 0 ||
    (unpriced < attempts && ((cost / attempts) * (attempts + LUCK)) / (accepted + LUCK) < Number(best.score));
  const rivals = all.filter((each) => each !== best && couldWin(each));
  const fewest = Math.min(...rivals.map(({ dispatched }) => dispatched));
  const leastTried = rivals.filter(({ dispatched }) => dispatched === fewest);
  const other = leastTried[Math.floor(drawFor(...key, "explore") * leastTried.length)];
  if (best && !(other && (fewest < min_attempts || draw < explore))) {
    const reason = `it has the best ${objective}${kind ? ` for a ${kind}` : ""}, ${Number(best.score?.toPrecision(3))} over ${best.attempts} attempts`;
    return { pick: "exploit", model: best.model, reason, ...evidence };
  }
  const reason =
    best && fewest >= min_attempts ? `the draw ${draw.toFixed(3)} is below ${explore}` : "too little is known";
  return { pick: "explore", model: other?.model, reason: `${reason}, and it is the least tried`, ...evidence };
}
