import { isClosed, isInFlight, type Status, type Unit, wasCutShort } from "@flywheel-factory/ledger";
import type { Tone } from "../draw/line.js";
import { showAge } from "../draw/time.js";
import { plain } from "../text.js";
import type { UnitRow } from "./scene.js";

/** An agent that has shown nothing for this long is worth a look, well before a watchdog ends it. */
const SILENT_MS = 120_000;

const AT_WORK: Partial<Record<Status, string>> = { finished: "measuring", passed: "landing" };

/** Its status or, for an attempt that did not end cleanly, how it ended. */
export function stageOf({ status, attempt }: Unit): string {
  const finish = status === "finished" ? attempt?.finish : undefined;
  if (!finish || finish.reason === "stop") return status;
  return finish.reason === "length" || wasCutShort(finish) ? "cut-off" : "failed";
}

/** Nothing but a person will move it. */
export const needsPerson = ({ unit, step, concern }: UnitRow): boolean =>
  step?.kind === "HOLD" || (!!concern && isClosed(unit));

const silenceOf = ({ activity }: UnitRow, now: Date) =>
  activity?.at && now.getTime() - Date.parse(activity.at) > SILENT_MS ? showAge(activity.at, now) : undefined;

/** What is happening to it now, in one word. */
export function stateOf(row: UnitRow, now: Date): string {
  const { unit, step, busy } = row;
  if (needsPerson(row)) return unit.question ? "asks" : unit.stopped ? "stopped" : "held";
  if (isClosed(unit)) return "done";
  if (isInFlight(unit) && !busy) return "lost";
  if (isInFlight(unit)) return silenceOf(row, now) ? "silent" : "running";
  if (busy) return AT_WORK[unit.status] ?? "starting";
  const finish = unit.status === "finished" ? unit.attempt?.finish : undefined;
  if (finish && finish.reason !== "stop") return finish.cause === "provider" ? "provider-error" : finish.reason;
  if (unit.status === "passed") return "queued";
  return step?.kind === "WAIT" ? "waiting" : "ready";
}

/** Why it is where it is. */
export function whyOf(row: UnitRow, now: Date): string {
  const { unit, step, concern, activity } = row;
  const said = plain(activity?.line ?? "").trim();
  const silence = silenceOf(row, now);
  if (silence) return `its agent has shown nothing for ${silence}${said && `, since: ${said}`}`;
  if (said) return said;
  const cause = step ?? concern;
  if (cause) return cause.reason;
  if (unit.status !== "landed") return unit.reason ?? "";
  return [unit.landed?.commit?.slice(0, 7), unit.brief.title].filter(Boolean).join(" ");
}

/** Where its files are. A closed unit's cell is gone. */
export function workdirOf(unit: Unit): string | undefined {
  const { attempt } = unit;
  return attempt && (attempt.inPlace || !isClosed(unit)) ? attempt.workdir : undefined;
}

/** The command that a person would run for it. */
export const fixOf = ({ step, concern }: UnitRow): string | undefined => step?.fix ?? concern?.fix;

export function toneOf(row: UnitRow): Tone {
  const { unit, busy } = row;
  if (needsPerson(row)) return "bad";
  if (isClosed(unit)) return "dim";
  if (unit.status === "passed") return "good";
  if (busy) return "running";
  const finish = unit.attempt?.finish;
  if (finish?.reason === "suspended") return "frozen";
  const hasFailed = !!finish && !wasCutShort(finish) && stageOf(unit) !== unit.status;
  return isInFlight(unit) || unit.status === "lost" || hasFailed ? "bad" : "waiting";
}

/** Units that need a person come first, then those at work, those under way, and those yet to start. */
export function urgencyOf(row: UnitRow): number {
  if (needsPerson(row)) return 0;
  return row.busy ? 1 : row.unit.attempt ? 2 : 3;
}
