import {
  attemptCount,
  blockingFindings,
  type Floor,
  freezeOf,
  type Spend,
  type Status,
  type Unit,
} from "@flywheel-factory/ledger";
import { type Counts, countsOf } from "../record/totals.js";
import { describePause } from "../schedule/limits/describe-pause.js";
import type { Hold } from "../schedule/waits/hold.js";
import { describeWait, endingOf } from "../schedule/waits/table.js";
import type { Wait } from "../schedule/waits/wait.js";
import { goalWaits, unsettledAudits, waitOf } from "../schedule/waits/wait-of.js";

/** One unit in a listing. */
export interface UnitSummary {
  readonly id: string;
  readonly status: Status;
  readonly attempt?: string;
  readonly attempts: number;
  readonly session?: string;
  readonly model?: string;
  readonly rc?: number;
  readonly verdict?: string;
  readonly reason?: string;
  /** How many findings of a review stop it from passing. */
  readonly review_open?: number;
  /** The signals of its latest attempt. */
  readonly signals?: readonly string[];
  readonly brief: string;
  readonly needs: readonly string[];
  readonly owns: readonly string[];
  readonly updated_at: string;
}

/** The factory at a glance. */
export interface FactoryStatus {
  readonly frozen?: { readonly reason: string; readonly fix: string };
  readonly counts: Counts;
  /** The open units. */
  readonly units: readonly UnitSummary[];
  /** What will not move without a person. `task` is empty for a goal. */
  readonly attention: readonly { readonly task: string; readonly reason: string; readonly fix: string }[];
  /** The models and accounts that no agent is started on for now. */
  readonly paused: readonly {
    readonly account: string;
    readonly model?: string;
    readonly until: string;
    readonly reason: string;
  }[];
  readonly spend: Spend;
}

export function summarise(unit: Unit): UnitSummary {
  const { id, status, attempt, verdict, header } = unit;
  const signals = new Set(unit.signals.flatMap((each) => (each.attempt === attempt?.id ? each.signal : [])));
  return {
    id,
    status,
    attempt: attempt?.id,
    attempts: attemptCount(unit),
    session: attempt?.session?.id,
    model: attempt?.model,
    rc: attempt?.finish?.rc,
    verdict,
    reason: unit.reason ?? attempt?.finish?.reason,
    review_open: blockingFindings(unit).length || undefined,
    signals: signals.size > 0 ? [...signals] : undefined,
    brief: unit.brief.path,
    needs: header.Needs,
    owns: header.Owns,
    updated_at: unit.updatedAt,
  };
}

/** Each unit that something is wrong with. An audit can find fault with one that has landed. */
export function concernsOf(
  floor: Floor,
  isLive: (task: string) => boolean,
  held: ReadonlyMap<string, Hold>,
): Map<string, Wait> {
  const concerns = new Map<string, Wait>();
  for (const unit of floor.open.values()) {
    const wait = waitOf(floor, unit);
    const ending = endingOf(wait);
    // A lease costs a little to look at, and most units need no look.
    if (ending === "person" || (ending !== "turn" && !isLive(unit.id))) concerns.set(unit.id, wait);
  }
  for (const [task, wait] of unsettledAudits(floor)) if (!concerns.has(task)) concerns.set(task, wait);
  for (const [task, hold] of held) concerns.set(task, { kind: "trouble", hold });
  return concerns;
}

/** What keeps agents from starting, whichever unit they are for. */
export function stoppagesOf(floor: Floor, now: Date): Pick<FactoryStatus, "frozen" | "paused"> {
  const freeze = freezeOf(floor, now);
  return {
    frozen: freeze && describeWait({ kind: "frozen", freeze }),
    paused: floor.pauses
      .filter(({ until }) => Date.parse(until) > now.getTime())
      .map((pause) => ({
        account: pause.account,
        model: pause.model,
        until: pause.until,
        reason: describePause(pause),
      })),
  };
}

export function statusOf(
  floor: Floor,
  isLive: (task: string) => boolean,
  now = new Date(),
  held: ReadonlyMap<string, Hold> = new Map(),
): FactoryStatus {
  const { frozen, paused } = stoppagesOf(floor, now);
  return {
    frozen,
    counts: countsOf(floor),
    units: Array.from(floor.open.values(), summarise),
    attention: [
      ...Array.from(concernsOf(floor, isLive, held), ([task, wait]) => ({ task, ...describeWait(wait, task) })),
      ...goalWaits(floor).map((wait) => ({ task: "", ...describeWait(wait) })),
    ],
    paused,
    spend: floor.totals.spend,
  };
}
