import { type Bill, billOf, type Entry, type Status } from "@flywheel-factory/ledger";
import type { RecordContext } from "../record/context.js";
import { requireUnit } from "../run/context.js";
import { heldOutside } from "../run/held-outside.js";
import { isLeased } from "../run/lease.js";
import { type Evidence, evidenceFor } from "./evidence.js";
import { type Standing, standingOf } from "./standing.js";

/** One line of the ledger, with the files behind it. */
export interface StoryStep {
  readonly event: Entry;
  readonly evidence: readonly Evidence[];
}

/** One unit from its first line to where it stands now. */
export interface Story extends Standing {
  readonly task: string;
  readonly title?: string;
  readonly goal?: string;
  /** `unplanned` is an id that only notes and a user's own events name. */
  readonly status: Status | "unplanned";
  readonly steps: readonly StoryStep[];
  readonly bill: Bill;
}

/** Streams the ledger and keeps only the unit's lines. */
export async function explain(context: RecordContext, task: string): Promise<Story> {
  const { ledger } = context;
  const events: Entry[] = [];
  for (const event of ledger.stream()) if (task !== "" && event.task === task) events.push(event);

  const floor = ledger.floor();
  const unit = events.length > 0 ? floor.unit(task) : requireUnit(context, task);
  const hold = unit && (await heldOutside(context, [unit])).get(task);
  const standing = unit
    ? standingOf(floor, unit, (id) => isLeased(context, id), hold)
    : { reason: "no unit has this id", next: "flywheel status" };
  const steps: StoryStep[] = [];
  for (const event of events) steps.push({ event, evidence: await evidenceFor(context, event) });
  return {
    task,
    title: unit?.brief.title,
    goal: unit?.goal,
    status: unit?.status ?? "unplanned",
    ...standing,
    bill: billOf(unit ? [unit.spend] : []),
    steps,
  };
}
