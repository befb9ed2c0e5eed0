import { type Link, type Position, START } from "../chain/link.js";
import { isImported, isNative } from "../events/entry.js";
import type { Draft, Entry, Goal, ImportedDraft, LedgerEvent } from "../events/types.js";
import { usageIn } from "../events/usage.js";
import { advanceImported, asOwnEvent } from "../import/fold.js";
import { advance } from "./advance.js";
import { type Audits, auditsAfter } from "./audits.js";
import type { BaseCheck, Floor, LeadEdit, StaffMember, Summary, Totals } from "./floor.js";
import { goalsWithout, unmetAfter } from "./goals.js";
import { learnedAfter, NOTHING_LEARNED } from "./learnings.js";
import { orderAfter } from "./order.js";
import { type Pause, pausesAfter } from "./pauses.js";
import { type Score, scoresAfter, sumOf } from "./scores.js";
import { addTally, NO_RUNS, tallyOf } from "./spend.js";
import { isClosed, isGreen, type Unit } from "./unit.js";

/** Closed units that are kept out of memory. */
export interface Archive {
  get(id: string): Unit | undefined;
  values(): Iterable<Unit>;
}

/** All of a floor but its closed units. */
export interface FloorImage extends Summary {
  readonly position: Position;
  readonly updatedAt: string;
  readonly open: readonly Unit[];
}

const replace = <T>(list: readonly T[], item: T, isSame: (other: T) => boolean) =>
  list.some(isSame) ? list.map((other) => (isSame(other) ? item : other)) : [...list, item];

/** A floor that events are folded into. */
export class Fold implements Floor {
  position = START;
  id = "";
  updatedAt = "";
  totals: Totals = { landed: 0, withdrawn: 0, spend: { cost: 0, unpriced: 0 } };
  goals: readonly Goal[] = [];
  staff: readonly StaffMember[] = [];
  edits: readonly LeadEdit[] = [];
  base?: BaseCheck;
  freeze?: Summary["freeze"];
  health?: Summary["health"];
  pauses: readonly Pause[] = [];
  scores: readonly Score[] = [];
  audits?: Audits;
  learned = NOTHING_LEARNED;
  carried?: readonly string[];
  overhead = NO_RUNS;
  unmet?: Summary["unmet"];
  target?: string;
  drive?: Summary["drive"];
  dispatchedAt?: string;
  readonly open = new Map<string, Unit>();
  /** The units that have closed since the archive was written. */
  readonly closed = new Map<string, Unit>();
  archive?: Archive;

  constructor(image?: FloorImage) {
    if (image) Object.assign(this, image, { open: new Map(image.open.map((unit) => [unit.id, unit])) });
  }

  image(): FloorImage {
    const { open, closed: _closed, archive: _archive, ...summary } = this;
    return { ...summary, open: [...open.values()] };
  }

  unit(id: string): Unit | undefined {
    return this.open.get(id) ?? this.closed.get(id) ?? this.archive?.get(id);
  }

  *units(): Iterable<Unit> {
    yield* this.open.values();
    yield* this.closed.values();
    for (const unit of this.archive?.values() ?? [])
      if (!this.open.has(unit.id) && !this.closed.has(unit.id)) yield unit;
  }

  apply(entry: Entry): void {
    this.updatedAt = entry.ts;
    this.learned = learnedAfter(this.learned, entry, this);
    if (isNative(entry)) this.#applyOwn(entry);
    else if (isImported(entry)) this.#applyImported(entry);
  }

  #applyImported(event: ImportedDraft & Link): void {
    const own = asOwnEvent(event, this.goals);
    if (own) this.#applyOwn({ ...own, seq: event.seq, ts: event.ts, prev: event.prev });
    const before = this.unit(event.task);
    this.#put(event, before, advanceImported(before, event));
  }

  #applyOwn(event: LedgerEvent): void {
    if (event.kind === "opened") this.id = event.id;
    if (event.kind === "goal") this.goals = replace(this.goals, event.goal, ({ id }) => id === event.goal.id);
    if (event.kind === "goal_checked") this.unmet = unmetAfter(this.unmet, event);
    if (event.kind === "reverted") this.goals = goalsWithout(this.goals, this.unit(event.task));
    if (event.kind === "staffed") {
      const { persona: role, session, model, ts: since } = event;
      this.staff = replace(this.staff, { role, session, model, since }, (member) => member.role === role);
    }
    if (event.kind === "lead_edit") {
      const { workdir, session, baseline, ts: at, seq } = event;
      const others = this.edits.filter((edit) => edit.workdir !== workdir || !Object.hasOwn(baseline, edit.path));
      this.edits = [
        ...others,
        ...Object.entries(baseline).map(([path, hash]) => ({ workdir, path, hash, session, at, seq })),
      ];
    }
    this.base = baseAfter(event, this.open.get(event.task)) ?? this.base;
    if (event.kind === "suspended") {
      const { session, note, until, stop, reason, ts: since } = event;
      this.freeze = { session, note, until, stop, reason, since };
    }
    if ("header" in event && event.header?.NeedsState?.length)
      this.carried = [...new Set([...(this.carried ?? []), ...event.header.NeedsState])];
    if (event.kind === "drive_started") [this.drive, this.target] = [{ seq: event.seq, at: event.ts }, event.branch];
    if (event.kind === "unsuspended") this.freeze = undefined;
    if (event.kind === "health") this.health = { ...event.health, at: event.ts };
    this.pauses = pausesAfter(this.pauses, event);
    if (event.kind === "dispatched") [this.dispatchedAt, this.target] = [event.ts, event.onto ?? this.target];
    if (!event.task) return void this.#put(event);
    const before = this.unit(event.task);
    this.audits = auditsAfter(this.audits, before, event);
    const after = advance(before, event, event.ts);
    this.#put(event, before, after);
    if (after && event.kind === "dispatched" && event.in_place) this.#introduce(after);
  }

  #put(entry: Entry, before?: Unit, changed?: Unit): void {
    this.scores = scoresAfter(this.scores, entry, before, changed);
    const usage = usageIn(entry);
    if (usage) {
      const { cost, unpriced } = sumOf(this.scores);
      this.totals = { ...this.totals, spend: { cost, unpriced } };
      if (!changed) this.overhead = addTally(this.overhead, tallyOf(usage));
    }
    if (!changed || changed === before) return;
    const spend = usage ? addTally(changed.spend, tallyOf(usage)) : changed.spend;
    const after = { ...changed, spend, order: orderAfter(before, changed, entry) };
    const { landed, withdrawn } = this.totals;
    const gained = (status: Unit["status"]) => Number(after.status === status) - Number(before?.status === status);
    this.totals = { ...this.totals, landed: landed + gained("landed"), withdrawn: withdrawn + gained("withdrawn") };
    // A unit that is planned again goes to the end of the open ones.
    if (entry.kind === "planned") this.open.delete(after.id);
    (isClosed(after) ? this.open : this.closed).delete(after.id);
    (isClosed(after) ? this.closed : this.open).set(after.id, after);
  }

  /** Units that share a checkout see each other's changes, so each must know whom a path may belong to. */
  #introduce(unit: Unit): void {
    const sharing = [...this.open.values()].filter(
      ({ attempt }) => attempt?.inPlace && attempt.workdir === unit.attempt?.workdir,
    );
    for (const one of sharing) {
      const met = one.id === unit.id ? sharing.flatMap(({ id }) => (id === unit.id ? [] : id)) : [unit.id];
      this.open.set(one.id, { ...one, neighbours: [...new Set([...one.neighbours, ...met])] });
    }
  }
}

/** What an event says about the base, if anything. A landing by merge has passed the same checks on the same tree. */
function baseAfter(event: Draft, unit: Unit | undefined): BaseCheck | undefined {
  if (event.kind === "base_checked") {
    const { branch, commit, tree, checks, readings } = event;
    return { branch, commit, tree, checks, red: readings.filter((reading) => !isGreen(reading)) };
  }
  if (event.kind !== "landed") return undefined;
  const { branch, commit, head, tree } = event;
  const { checks } = (unit?.shipping?.tree === tree ? unit.shipping : unit?.landing) ?? {};
  return checks === undefined ? undefined : { branch, commit: head ?? commit, tree, checks, red: [] };
}
