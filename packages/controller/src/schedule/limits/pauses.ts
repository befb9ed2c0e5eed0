import type { AgentRun } from "@flywheel-factory/agents";
import type { Draft, Floor, Pause } from "@flywheel-factory/ledger";
import { type Config, durationMs, type Worker } from "../../config/schema.js";
import type { Seat } from "../../config/workers.js";

/** These run whatever program their worker names, so two workers that use one need share nothing. */
const GENERIC = ["command", "acp", "sim"];

/** These reach many providers, and name a model as `provider/model`. */
const MANY_PROVIDERS = ["opencode", "pi"];

/** Which agent a worker runs. Two workers with the same one can go on in each other's sessions. */
export const agentOf = ({ name, adapter }: Pick<Worker, "name" | "adapter">): string =>
  GENERIC.includes(adapter) ? name : adapter;

/** Whose limits a seat runs into. */
const accountOf = ({ worker, model }: Seat): string =>
  MANY_PROVIDERS.includes(worker.adapter) && model?.includes("/")
    ? `${worker.adapter} ${model.split("/")[0]}`
    : agentOf(worker);

/** What is on record against a seat, lapsed or not. */
export const pausesOn = ({ pauses }: Floor, { worker, model }: Seat): Pause[] =>
  pauses.filter((pause) => pause.account === accountOf({ worker, model }) && (pause.model ?? model) === model);

const lasts = (pause: Pause, now: Date) => Date.parse(pause.until) > now.getTime();

/** The pause that keeps a seat from working for longest. */
export const pauseOn = (floor: Floor, seat: Seat, now: Date): Pause | undefined =>
  pausesOn(floor, seat)
    .filter((pause) => lasts(pause, now))
    .sort((a, b) => b.until.localeCompare(a.until))[0];

const isLimit = ({ reason }: Pick<Pause, "reason">) => reason === "limit" || reason === "near-limit";

/** Whether to sit a pause out, or to leave the work for a later command. */
export function isWorthWaiting(pause: Pause, { limits }: Config, now: Date): boolean {
  const { rate_limit_retries, provider_error_retries, breaker } = limits;
  // An outage has no known end, so its wait is counted from its start.
  const wait = Date.parse(pause.until) - (isLimit(pause) ? now.getTime() : Date.parse(pause.since));
  if (wait > durationMs(limits.rate_limit_max_wait) + durationMs(limits.retry_wait)) return false;
  if (pause.reason === "limit") return pause.streak <= rate_limit_retries;
  return pause.reason !== "provider-error" || breaker.errors > 0 || pause.streak <= provider_error_retries;
}

type Trouble = Pick<Pause, "reason" | "model"> & { readonly resetAt?: number };

function troubleOf(
  { reason, cause, limit }: AgentRun,
  model: string | undefined,
  { limits }: Config,
): Trouble | undefined {
  const isNearlyUsed = limits.rate_limit_pause_at >= 0 && (limit?.used ?? -1) >= limits.rate_limit_pause_at;
  // A window that still has room is not the one that refused this run.
  const known = limit?.used === undefined || isNearlyUsed ? limit : undefined;
  const scope = { model: known?.account ? undefined : model, resetAt: Date.parse(known?.resetAt ?? "") || undefined };
  if (reason === "rate-limited") return { reason: "limit", ...scope };
  if (cause === "provider") return { reason: "provider-error", model };
  return isNearlyUsed && scope.resetAt ? { reason: "near-limit", ...scope } : undefined;
}

/** A run that has ended, the unit that it was for, and whether it changed a file. */
type Ending = AgentRun & { readonly task: string; readonly wrote: boolean };

/** What the end of a run says about its seat: a pause, the end of one, or nothing. */
export function pausesAfter(
  floor: Floor,
  config: Config,
  now: Date,
  seat: Seat,
  { task, wrote, ...run }: Ending,
): Draft[] {
  const account = accountOf(seat);
  const trouble = troubleOf(run, seat.model, config);
  if (!trouble || (trouble.reason === "near-limit" && Number(trouble.resetAt) <= now.getTime())) {
    const over =
      run.reason === "stop" ? pausesOn(floor, seat).filter((pause) => !isLimit(pause) || !lasts(pause, now)) : [];
    return over.map(({ model }) => ({ task: "", kind: "unpaused", account, model }));
  }

  const { retry_wait, provider_error_retries, breaker } = config.limits;
  const { model, resetAt = 0 } = trouble;
  const standing = pausesOn(floor, seat).find((pause) => pause.model === model);
  const earlier = standing && isLimit(standing) === isLimit(trouble) ? standing : undefined;
  // Runs that fail side by side are one try, and a limit that let work through in between is a new one.
  const worked = wrote || (run.steps > 1 && resetAt > now.getTime());
  const isAnew = !earlier || (isLimit(trouble) && worked && !lasts(earlier, now));
  const streak = isAnew ? 1 : earlier.streak + Number(!lasts(earlier, now));
  const runs = isAnew ? 1 : earlier.runs + 1;
  const opens = !isLimit(trouble) && breaker.errors > 0 && (streak > provider_error_retries || runs >= breaker.errors);

  const wait = durationMs(retry_wait);
  const backOff = opens ? durationMs(breaker.cooldown) : wait * 2 ** Math.min(streak - 1, 6);
  // A reset is known only to the minute, and by the provider's clock.
  const end = resetAt > now.getTime() ? resetAt + wait : now.getTime() + backOff;
  const until = new Date(Math.max(end, Date.parse(standing?.until ?? "") || 0)).toISOString();
  const reason = opens ? "breaker" : trouble.reason;
  return [{ task, kind: "paused", account, model, until, reason, streak, runs, note: run.note }];
}
