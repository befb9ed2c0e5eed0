import { type Entry, isNative, type Ledger, type Report } from "@flywheel-factory/ledger";

/** Past this many, events are streamed from the start instead of being held in memory. */
const LONGEST_TAIL = 100_000;

export interface Period {
  readonly covers: Report["covers"];
  holds(entry: Entry): boolean;
}

export function periodOf(ledger: Ledger, since: Date | "all" | undefined): Period {
  const { drive } = ledger.floor();
  if (since instanceof Date) return { covers: "since", holds: ({ ts }) => Date.parse(ts) >= since.getTime() };
  if (since === "all" || !drive) return { covers: "all", holds: () => true };
  return { covers: "drive", holds: ({ seq }) => seq >= drive.seq };
}

/** The period's events and, since what proved a unit may be older, those back to where its units were planned. */
export function eventsFor(ledger: Ledger, period: Period): Iterable<Entry> {
  const { seq } = ledger.floor().position;
  for (let count = 256; count < Math.min(seq, LONGEST_TAIL); count *= 4) {
    const { records } = ledger.tail(count);
    if (records[0] && !period.holds(records[0]) && hasEveryPlan(records, period)) return records;
  }
  return ledger.stream();
}

function hasEveryPlan(entries: readonly Entry[], period: Period): boolean {
  const planned = new Set([""]);
  return entries.filter(isNative).every((event) => {
    if (event.kind === "planned") planned.add(event.task);
    return !period.holds(event) || planned.has(event.task);
  });
}
