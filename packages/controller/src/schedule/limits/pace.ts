import type { Floor } from "@flywheel-factory/ledger";
import type { Config } from "../../config/schema.js";
import type { Unavailable } from "../routing/assign.js";

/** Why this machine may not start one more agent beside `running`. Starts are spaced evenly, so no minute has too many. */
export function tooMany(
  { dispatchedAt }: Pick<Floor, "dispatchedAt">,
  { limits: { per_host, rate_per_minute } }: Config,
  now: Date,
  running: number,
): Unavailable | undefined {
  if (per_host && running >= per_host) {
    return { rule: "limits", reason: `this machine is busy (per_host ${per_host})`, fix: "wait for an agent to end" };
  }
  const last = Date.parse(dispatchedAt ?? "");
  const next = last + 60_000 / rate_per_minute;
  // A start in the future means that the clock was set back.
  if (!rate_per_minute || !(last <= now.getTime() && now.getTime() < next)) return undefined;
  const until = new Date(Math.ceil(next)).toISOString();
  return { rule: "rate", reason: `agents start at ${rate_per_minute} a minute`, fix: `wait until ${until}`, until };
}
