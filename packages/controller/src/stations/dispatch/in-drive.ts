import type { Unit } from "@flywheel-factory/ledger";
import { recordedBrief } from "../../run/briefs/briefs.js";
import { refusalOf } from "../../run/briefs/follow-brief.js";
import { type Context, requireUnit } from "../../run/context.js";
import { SIGN_IN } from "../../schedule/waits/table.js";
import { mergeAgain } from "../land/merge-again.js";
import type { Setback } from "../setback.js";
import type { Stay } from "../station.js";
import { dispatch } from "./dispatch.js";

/** Runs a unit's next attempt in its cell: a first one on the branch's tip, and any other from where the last ended. */
export async function dispatchInDrive(context: Context, unit: Unit, stay: Stay): Promise<Setback | undefined> {
  const { action, lease, onto, signal, onActivity } = stay;
  if (await mergeAgain(context, unit, { onto, signal })) return undefined;
  // The brief may have been planned by hand, unchecked.
  const refusal = unit.attempt ? undefined : refusalOf(unit.brief.path, recordedBrief(context, unit).findings);
  if (refusal) return { ...refusal, holds: "unit" };
  const where = unit.attempt ? { resume: true } : { worktree: true, link: false, base: `refs/heads/${onto}` };
  await dispatch(context, unit, { ...where, onto, session: "drive", signal, onActivity }, lease, action.assignment);
  return workerTrouble(requireUnit(context, unit.id));
}

/** Trouble with the agent itself would meet every unit alike, so no more are sent to that worker. */
function workerTrouble({ attempt }: Unit): Setback | undefined {
  const { reason, cause, note } = attempt?.finish ?? {};
  const held = (what: string, fix: string): Setback => ({
    reason: [what, note].filter(Boolean).join(": "),
    fix,
    holds: "worker",
    worker: attempt?.worker,
  });
  if (cause === "auth") return held("the agent was refused by its provider", SIGN_IN);
  // With a cause, only its session is gone, or its provider for a while.
  const isBroken = reason === "start-failed" && !cause;
  return isBroken ? held("the agent did not start", "check the worker in flywheel config show") : undefined;
}
