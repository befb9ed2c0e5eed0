import { recoverMove } from "@flywheel-factory/landing";
import type { Draft, Unit } from "@flywheel-factory/ledger";
import { LEFTOVERS } from "../../basics/layout.js";
import type { Context } from "../../run/context.js";

type Intent = NonNullable<Unit["landing"]>;

/** The events that say that an announced move has put a unit on the branch. */
export function landedEvents(
  { id: task, reverts }: Unit,
  { branch, commit, head, tree }: Intent,
  note?: string,
): Draft[] {
  const landed: Draft = { task, kind: "landed", branch, commit, head, tree, note };
  return reverts ? [landed, { task: reverts, kind: "reverted", by: task, commit }] : [landed];
}

/** The event that takes an announced move back. */
export function deferredEvent(task: string, { branch, from, commit }: Intent, reason: string): Draft {
  return { task, kind: "landing_deferred", branch, from, commit, reason };
}

/** Settles the announced move against what git shows. The caller holds the landing lock, so its maker is dead. */
export async function recoverLandings(context: Context): Promise<void> {
  const units = [...context.ledger.floor().open.values()].flatMap((unit) =>
    unit.landing ? { unit, intent: unit.landing } : [],
  );
  // A stack is announced in one batch, and none is announced until the last is settled.
  const [first] = units;
  if (!first) return;
  const { branch, from, commit, head: to = commit } = first.intent;
  const backup = `${LEFTOVERS}/${first.unit.id}/checkout-${to.slice(0, 12)}`;
  const outcome = await recoverMove(context.repo, { branch, from, to }, backup);
  await context.record(
    units.flatMap(({ unit, intent }) =>
      outcome === "moved"
        ? landedEvents(unit, intent, "recorded after a crash")
        : deferredEvent(unit.id, intent, "its landing was interrupted"),
    ),
  );
}
