import type { Draft, Kind } from "../events/types.js";
import type { Audits } from "../floor/audits.js";
import type { Unit } from "../floor/unit.js";
import { type Remedy, WORDS } from "../remedy.js";

/** Why an event is not allowed, and the way forward. */
export interface Violation {
  readonly problem: string;
  readonly fix: string;
  readonly remedy?: Remedy;
}

export function violation(problem: string, kind: Remedy["kind"], task = "", finding?: string): Violation {
  return { problem, fix: WORDS[kind], remedy: { kind, task, finding } };
}

/** The violation of a session that is too close to the work. */
export const tooClose = (problem: string): Violation => ({ problem, fix: "use another session" });

/** A pure check of one event against its unit as it stood just before. */
export interface Rule<K extends Kind = Kind> {
  readonly id: string;
  /** What a refusal calls it, if not by its id. */
  readonly name?: string;
  readonly kinds: readonly K[];
  check(context: { readonly unit: Unit; readonly event: Draft<K>; readonly audits?: Audits }): Violation | undefined;
}
