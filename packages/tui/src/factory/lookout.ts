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
const EVENTS_A_TURN = 200;

const latestFirst = (a: UnitRow, b: UnitRow) => b.unit.order.updated - a.unit.order.updated;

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
  /** How many of the last lines have had their units read. */
  let searched = FIRST_EVENTS;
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

  /** Reads the latest closed units until there are this many, and says whether it had to. */
  function readUnits(wanted = Number.POSITIVE_INFINITY): boolean {
    const isShort = () => closed.size < Math.min(wanted, closedCount());
    if (!isShort()) return false;
    // Finding one unit reads a shelf of them, so beyond a few it is cheaper to read them all.
    while (wanted <= FEW_UNITS && searched < KEPT_EVENTS && isShort()) {
      searched *= 2;
      shelveNamed(source.tail(searched).records);
    }
    if (isShort()) shelve(source.floor().units());
    return true;
  }

  if (closedCount() <= FEW_UNITS) readUnits();
  else shelveNamed(tail.records);

  return {
    readUnits,

    /** Whether the ledger has grown since the last look. */
    hasNews: () => source.floor().position.seq !== position.seq,

    /** Reads the lines before the tail: those that the view keeps, and the rest of the day. Keys are still answered. */
    async readEvents(now: Date, signal: AbortSignal): Promise<void> {
      if (tickedFrom === 0) return;
      const since = now.getTime() - DAY_MS;
      const earlier = source.tail(KEPT_EVENTS).records.filter(({ seq }) => seq < firstSeq);
      events = [...events, ...earlier.toReversed()].slice(0, KEPT_EVENTS);
      const [oldest] = earlier;
      const hasDay = oldest && (oldest.seq === 1 || Date.parse(oldest.ts) < since);
      const found: Tick[] = [];
      for (const entry of hasDay ? earlier : source.events()) {
        if (entry.seq >= firstSeq || signal.aborted) break;
        found.push(...ticksOf(entry).filter(({ at }) => at >= since));
        if (entry.seq % EVENTS_A_TURN === 0) await setImmediate();
      }
      ticks = [...found, ...ticks];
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
      return {
        ...overview,
        root: source.root,
        floor: source.floor(),
        units,
        total,
        events,
        day,
        unplanned: source.unplanned(),
      };
    },
  };
}
