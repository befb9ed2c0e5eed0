import { AUDIT_WINDOW, type Audits } from "@flywheel-factory/ledger/internal";

const BUCKETS = 10_000;

/** FNV-1a, 32 bits. */
const hashOf = (text: string) =>
  new TextEncoder().encode(text).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);

/** The rate in force: it rises with each nonconformance among the latest audits, and halves when all were clean. */
export function sampleRate(rate: number, audits: Audits | undefined): number {
  const recent = audits?.recent ?? [];
  const found = recent.filter((verdict) => verdict === "nonconformance").length;
  return found === 0 && recent.length === AUDIT_WINDOW ? rate / 2 : Math.min(1, rate * (1 + found));
}

/** Whether a unit is in the sample. The same seed always picks the same units, and a higher rate only adds to them. */
export const isSampled = (task: string, seed: string | number, rate: number): boolean =>
  hashOf(`${seed}/${task}`) % BUCKETS < Math.round(rate * BUCKETS);
