/** The members of `all` that are left once each of `others` has taken one with the same key. */
export function without<T>(all: readonly T[], others: readonly T[], key: (each: T) => string): T[] {
  const counts = new Map<string, number>();
  for (const each of others.map(key)) counts.set(each, (counts.get(each) ?? 0) + 1);
  return all.filter((each) => {
    const count = counts.get(key(each)) ?? 0;
    counts.set(key(each), count - 1);
    return count <= 0;
  });
}
