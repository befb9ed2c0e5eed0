import { isClosed, isInFlight, type Status, type Unit } from "@flywheel-factory/ledger";
import { wasCutShort } from "@flywheel-factory/ledger/internal";
import type { Tone } from "../draw/line.js";
import { short } from "../text.js";
import type { UnitRow } from "./scene.js";

/** An agent that has shown nothing for this long is worth a look, well before a watchdog ends it. */
const SILENT_MS = 120_000;

const AT_WORK: Partial<Record<Status, string>> = { finished: "measuring", passed: "landing" };

/** Its status or, for an attempt that did not end cleanly, how it ended. */
export function stageOf({ status, attempt }: Unit): string {
  const finish = status === "finished" ? attempt?.finish : undefined;
  if (!finish || finish.reason === "stop" || wasCutShort(finish)) return status;
  return finish.reason === "length" ? "cut-off" : "failed";
}

/** Nothing but a person will move it. */
export const needsPerson = ({ unit, step, concern }: UnitRow): boolean =>
  step?.kind === "HOLD" || (!!concern && isClosed(unit));

/** What is happening to it now, in one word. */
export function stateOf(row: UnitRow, now: Date): string {
  const { unit, step, busy, activity } = row;
  if (needsPerson(row)) return unit.question ? "asks" : unit.stopped ? "stopped" : "held";
  if (isClosed(unit)) return "done";
  if (isInFlight(unit) && !busy) return "lost";
  if (isInFlight(unit)) return now.getTime() - Date.parse(activity?.at ?? "") > SILENT_MS ? "silent" : "running";
  if (busy) return AT_WORK[unit.status] ?? "starting";
  const finish = unit.status === "finished" ? unit.attempt?.finish : undefined;
  if (finish && finish.reason !== "stop") return finish.cause === "provider" ? "provider-error" : finish.reason;
  return step?.kind === "WAIT" ? "waiting" : "ready";
}

/** Why it is where it is. */
export function whyOf({ unit, step, concern, activity }: UnitRow): string {
  if (activity?.line) return activity.line.trim();
  if (step ?? concern) return step?.reason ?? concern?.reason ?? "";
  if (unit.status !== "landed") return unit.reason ?? "";
  const place = [unit.landed?.commit && short(unit.landed.commit).slice(0, 7), unit.brief.title];
  return place.filter(Boolean).join(" ");
}

/** The command that a person would run for it. */
export const fixOf = ({ step, concern }: UnitRow): string | undefined => step?.fix ?? concern?.fix;

export function toneOf(row: UnitRow): Tone {
  const { unit, busy } = row;
  if (needsPerson(row)) return "bad";
  if (isClosed(unit)) return "dim";
  if (unit.status === "passed") return "good";
  if (busy) return "running";
  if (unit.attempt?.finish?.reason === "suspended") return "frozen";
  return isInFlight(unit) || unit.status === "lost" || stageOf(unit) !== unit.status ? "bad" : "waiting";
}

/** Units that need a person come first, then those at work, those under way, and those yet to start. */
export function urgencyOf(row: UnitRow): number {
  if (needsPerson(row)) return 0;
  return row.busy ? 1 : row.unit.attempt ? 2 : 3;
}
