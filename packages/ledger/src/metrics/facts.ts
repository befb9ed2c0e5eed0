import type { Tokens } from "../events/types.js";
import type { Usage } from "../events/usage.js";
import type { Score } from "../floor/scores.js";
import type { Status } from "../floor/unit.js";

/** Something that happened, with the model and the worker that its unit had then. Times are in milliseconds. */
export interface Fact {
  readonly task: string;
  readonly at: number;
  readonly model?: string;
  readonly worker?: string;
}

/** Something that lasted. `until` is infinite while no end is known. */
export interface Span extends Fact {
  until: number;
}

export interface Kinded {
  readonly kind: string;
}

/** A unit's first landing, and its life up to then. */
export interface Landing extends Fact {
  readonly plannedAt?: number;
  readonly dispatchedAt?: number;
  readonly touch?: number;
  readonly attempts: readonly string[];
  readonly wasSentBack: boolean;
  readonly failedCi: boolean;
  readonly inGroup: boolean;
  /** What undid it later. */
  escape?: string;
}

/** What the metrics are made from. The fields that are not read-only are settled by later events. */
export interface Facts {
  readonly landings: Landing[];
  readonly runs: (Fact & Usage & { readonly role: string; readonly finishedSteps?: number })[];
  readonly scores: (Fact & { readonly score: Score })[];
  readonly readings: (Fact & { readonly gate: string; readonly command: string; readonly passed: boolean })[];
  readonly flakes: (Fact & Kinded)[];
  readonly reviews: Fact[];
  readonly findings: (Fact & Kinded)[];
  readonly falseClaims: (Fact & Kinded)[];
  readonly cheats: (Fact & Kinded & { accepted?: true })[];
  readonly decisions: (Fact & Kinded & { landed?: true })[];
  readonly andons: (Fact & Kinded & { clearedAt?: number })[];
  /** The times that a unit waited for a person, or that one stepped in. */
  readonly calls: (Fact & Kinded)[];
  /** An open unit's time from one of its events to the next. */
  readonly stays: (Span & { readonly status: Status })[];
  readonly attempts: Span[];
  readonly freezes: (Span & Kinded)[];
  readonly pauses: (Span & Kinded)[];
}

export const noFacts = (): Facts => ({
  ...{ landings: [], runs: [], scores: [], readings: [], flakes: [], reviews: [], findings: [], falseClaims: [] },
  ...{ cheats: [], decisions: [], andons: [], calls: [], stays: [], attempts: [], freezes: [], pauses: [] },
});

/** What the ledger does not say. */
export interface Settings {
  readonly staleAfterMs: number;
  /** How many attempts each worker may run at once. */
  readonly seats: ReadonlyMap<string, number>;
  readonly baseline?: { readonly model: string; costOf(tokens: Tokens): number };
}

/** The facts of the time `since <= at < until`, with the spans that reach into it. */
export interface Slice extends Facts, Settings {
  readonly since: number;
  readonly until: number;
}

export function sliceOf(whole: Facts & Settings, since: number, until: number): Slice {
  const isInside = (fact: Fact & Partial<Span>) => fact.at < until && (fact.until ?? fact.at) >= since;
  const names = Object.keys(noFacts()) as (keyof Facts)[];
  return { ...whole, ...Object.fromEntries(names.map((name) => [name, whole[name].filter(isInside)])), since, until };
}

/** How much of a span lies in the slice. */
export const overlap = ({ since, until }: Slice, span: Span): number =>
  Math.max(0, Math.min(span.until, until) - Math.max(span.at, since));
