import { reachable } from "../../basics/reachable.js";

type Needs = ReadonlyMap<string, readonly string[]>;

/** A unit, and all that must land before it. */
export const lineageOf = (needs: Needs, id: string): Set<string> =>
  new Set([id, ...reachable([id], (each) => needs.get(each) ?? [])]);

export const couldRunTogether = (needs: Needs, a: string, b: string): boolean =>
  !lineageOf(needs, a).has(b) && !lineageOf(needs, b).has(a);
