import { type Draft, gateName, isGreen } from "@flywheel-factory/ledger";
import { short } from "./text.js";

export type ShownReading = Draft<"base_checked">["readings"][number] & Pick<Draft<"validated">, "reused">;

/** How a status is written. */
type Status = (rc: number | undefined) => string;

function passText({ reason, cause, duration_ms, first_log, vs_base, reused }: ShownReading, status: Status): string {
  if (cause === "flaky") return `flaky: it failed, then passed on the same tree; first output in ${first_log}`;
  if (reason === "vs-base") return `vs-base: ${status(vs_base?.rc)} here and ${status(vs_base?.base_rc)} on the base`;
  return reused ? "same tree, command and environment" : `${duration_ms}ms`;
}

/** A reading's result, with its cause. */
export function readingText(reading: ShownReading, status: Status = (rc) => `rc=${rc}`): string {
  const { rc, reason, note, duration_ms, vs_base, reused } = reading;
  if (isGreen(reading)) return `pass (${reused ? "reused: " : ""}${passText(reading, status)})`;
  if (reason === "inconclusive") return `inconclusive (${note})`;
  if (reason === "timeout") return `failed (timed out after ${duration_ms}ms)`;
  if (reason === "masked") return `failed (${status(rc)}, masked by a pipe)`;
  return vs_base?.new.length ? `failed (${status(rc)}; not on the base: ${vs_base.new[0]})` : `failed (${status(rc)})`;
}

/** Whether the base is green, and each reading of it that is no plain pass. */
export const baseLines = ({ branch, commit, readings }: Draft<"base_checked">): string[] => [
  `base ${branch} ${short(commit)}: ${readings.every(isGreen) ? "green" : "red"}`,
  ...readings
    .filter((reading) => reading.cause !== undefined)
    .map((reading) => `base ${gateName(reading.gate)}: ${readingText(reading)}: ${reading.command}`),
];
