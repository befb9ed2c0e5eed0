export type Needs = ReadonlyMap<string, readonly string[]>;

/** A unit, and all that must land before it. */
export function lineageOf(needs: Needs, id: string): Set<string> {
  const lineage = new Set([id]);
  for (const each of lineage) for (const need of needs.get(each) ?? []) lineage.add(need);
  return lineage;
}

export const couldRunTogether = (needs: Needs, a: string, b: string): boolean =>
  !lineageOf(needs, a).has(b) && !lineageOf(needs, b).has(a);
