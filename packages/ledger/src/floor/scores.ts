import type { Entry } from "../events/types.js";
import { type Runner, runIn, workerOn } from "./run.js";
import { addTally, NO_RUNS, type Tally, tallyOf } from "./spend.js";
import { attemptCount, isFault, type Unit, wasCutShort } from "./unit.js";

/** How far a worker's attempts got. */
interface Counts {
  readonly dispatched: number;
  /** The attempts that ran to an end of their own making, and how far those got. */
  readonly attempts: number;
  readonly clean: number;
  readonly gatesPassed: number;
  readonly accepted: number;
  /** The units whose last attempt was this model's. */
  readonly landed: number;
}

/** What one model has spent in one role, on one kind of unit, and how it has done as a worker. Every run is in one. */
export interface Score extends Runner, Counts, Tally {
  readonly kind?: string;
}

const NONE: Counts = { dispatched: 0, attempts: 0, clean: 0, gatesPassed: 0, accepted: 0, landed: 0 };
const COUNTS = Object.keys(NONE) as (keyof Counts)[];

/** The sum of some scores. */
export function sumOf(scores: readonly (Partial<Counts> & Tally)[]): Counts & Tally {
  const sum = { ...NONE };
  for (const score of scores) for (const count of COUNTS) sum[count] += score[count] ?? 0;
  return { ...sum, ...scores.reduce(addTally, NO_RUNS) };
}

/** The workers' scores, on units of one kind or of all. */
export const workersScores = (scores: readonly Score[], kind?: string): Score[] =>
  scores.filter((each) => each.role === "worker" && (kind === undefined || each.kind === kind));

/** What an event of each kind adds to the score of the unit's latest attempt. */
function gainOf(kind: string, before: Unit, after: Unit): Partial<Counts> | undefined {
  const { finish, scored } = before.attempt ?? {};
  switch (kind) {
    case "dispatched":
      return { dispatched: attemptCount(after) - attemptCount(before) };
    case "finished":
    case "lost": {
      const ending = finish ? undefined : after.attempt?.finish;
      return { attempts: Number(!!ending && !wasCutShort(ending)), clean: Number(ending?.reason === "stop") };
    }
    case "inspected":
      if (scored || after.verdict === "escalate") return undefined;
      return { gatesPassed: Number(!before.readings.some(isFault)), accepted: Number(after.status === "passed") };
    case "landed":
      return before.status === "landed" ? undefined : { landed: 1 };
    default:
      return undefined;
  }
}

/** The scores after one more line, given its unit before and after it, if it has one. */
export function scoresAfter(scores: readonly Score[], entry: Entry, before?: Unit, after?: Unit): readonly Score[] {
  const run = runIn(entry, after);
  const gain = before && after && after !== before ? gainOf(entry.kind, before, after) : undefined;
  const runner = run?.runner ?? (gain && after?.attempt && workerOn(after.attempt));
  if (!runner) return scores;
  const kind = after?.header.Kind;
  const { role, adapter, model } = runner;
  const old = scores.find((it) => it.model === model && it.role === role && it.adapter === adapter && it.kind === kind);
  const score = { ...runner, kind, ...sumOf([old ?? NO_RUNS, { ...gain, ...(run ? tallyOf(run.usage) : NO_RUNS) }]) };
  return old ? scores.map((each) => (each === old ? score : each)) : [...scores, score];
}
