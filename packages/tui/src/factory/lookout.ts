import { setImmediate } from "node:timers/promises";
import { type Entry, isClosed, type Unit } from "@flywheel-factory/ledger";
import { DAY_MS, dayOf, type Tick, ticksOf } from "./day.js";
import type { Scene, UnitRow } from "./scene.js";
import type { Source } from "./source.js";
import { urgencyOf } from "./standing.js";

/** The first frame is drawn from this many lines, however long the ledger is. */
const FIRST_EVENTS = 600;
const KEPT_EVENTS = 10_000;
/** With no more closed units than this, all are read at once. */
const FEW_UNITS = 200;
const EVENTS_A_TURN = 500;

const latestFirst = (a: UnitRow, b: UnitRow) =>
  a.unit.updatedAt === b.unit.updatedAt
    ? a.unit.id.localeCompare(b.unit.id)
    : a.unit.updatedAt < b.unit.updatedAt
      ? 1
      : -1;

/** Follows the tail of one factory's ledger, and reads what came before only when asked. */
export function openLookout(source: Source) {
  const tail = source.tail(FIRST_EVENTS);
  const firstSeq = tail.records[0]?.seq ?? 1;
  let position = tail.end;
  let events: readonly Entry[] = tail.records.toReversed();
  let ticks: readonly Tick[] = tail.records.flatMap(ticksOf);
  /** From when on `ticks` is complete. */
  let tickedFrom = firstSeq > 1 ? Date.parse(tail.records[0]?.ts ?? "") : 0;
  const closed = new Map<string, UnitRow>();
  let sorted: readonly UnitRow[] | undefined;

  function shelve(units: Iterable<Unit | undefined>): void {
    for (const unit of units) {
      if (!unit || !(isClosed(unit) || closed.has(unit.id))) continue;
      if (isClosed(unit)) closed.set(unit.id, { unit });
      else closed.delete(unit.id);
      sorted = undefined;
    }
  }

  function shelveNamed(entries: readonly Entry[]): void {
    const floor = source.floor();
    shelve([...new Set(entries.map(({ task }) => task))].map((task) => (task ? floor.unit(task) : undefined)));
  }

  function catchUp(): void {
    const end = source.floor().position;
    if (end.seq === position.seq) return;
    const fresh = [...source.events(position)].filter(({ seq }) => seq <= end.seq);
    position = end;
    events = [...fresh.toReversed(), ...events].slice(0, KEPT_EVENTS);
    const since = Date.parse(fresh.at(-1)?.ts ?? "") - 2 * DAY_MS;
    ticks = [...ticks, ...fresh.flatMap(ticksOf)].filter(({ at }) => !(at < since));
    shelveNamed(fresh);
  }

  const closedCount = () => source.floor().totals.landed + source.floor().totals.withdrawn;

  /** Reads every closed unit. */
  function readUnits(): void {
    if (closed.size < closedCount()) shelve(source.floor().units());
  }

  if (closedCount() <= FEW_UNITS) readUnits();
  else shelveNamed(tail.records);

  return {
    readUnits,

    /** Whether the ledger has grown since the last look. */
    hasNews: () => source.floor().position.seq !== position.seq,

    /** Reads the lines before the tail, a few at a time so that keys are still answered. */
    async readEvents(now: Date, signal: AbortSignal): Promise<void> {
      if (tickedFrom === 0) return;
      const earlier: Entry[] = [];
      const earlierTicks: Tick[] = [];
      for (const entry of source.events()) {
        if (entry.seq >= firstSeq || signal.aborted) break;
        if (entry.seq >= firstSeq - KEPT_EVENTS) earlier.push(entry);
        earlierTicks.push(...ticksOf(entry).filter(({ at }) => at >= now.getTime() - DAY_MS));
        if (entry.seq % EVENTS_A_TURN === 0) await setImmediate();
      }
      events = [...events, ...earlier.reverse()].slice(0, KEPT_EVENTS);
      ticks = [...earlierTicks, ...ticks];
      tickedFrom = 0;
    },

    look(): Scene {
      const overview = source.overview();
      catchUp();
      const { now } = overview;
      const current = new Set(overview.units.map(({ unit }) => unit.id));
      sorted ??= [...closed.values()].sort(latestFirst);
      const units = [
        ...overview.units.toSorted((a, b) => urgencyOf(a) - urgencyOf(b)),
        ...sorted.filter(({ unit }) => !current.has(unit.id)),
      ];
      const day = dayOf(ticks, now, tickedFrom > now.getTime() - DAY_MS);
      const total = units.length + Math.max(closedCount() - closed.size, 0);
      return { ...overview, root: source.root, floor: source.floor(), units, total, events, day };
    },
  };
}
