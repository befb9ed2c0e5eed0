import { attemptCount, type Floor, isInFlight, type Spend, type Status, type Unit } from "@flywheel-factory/ledger";
import { blockingFindings, freezeOf, importedHold, unmeasurable } from "@flywheel-factory/ledger/internal";
import { heldByAudit, unsettledAudits } from "./audit-holds.js";
import { redBaseHold, unmeasuredHold } from "./blame.js";
import { describePause, freezeHold } from "./pause.js";
import { approvalHold, describeRework, landingHold, stopHold, wayOn } from "./rework.js";

/** How many units have each status. A status that no unit has is left out. */
export type Counts = Readonly<Partial<Record<Status, number>>>;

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
  /** What will not move without a person. */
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

export function countsOf({ open, totals: { landed, withdrawn } }: Floor): Counts {
  const counts: Partial<Record<Status, number>> = {};
  for (const { status } of open.values()) counts[status] = (counts[status] ?? 0) + 1;
  return { ...counts, ...(landed > 0 && { landed }), ...(withdrawn > 0 && { withdrawn }) };
}

function concern(
  { base }: Floor,
  unit: Unit,
  isLive: (task: string) => boolean,
): { reason: string; fix: string } | undefined {
  const { id, status, attempt, deferred } = unit;
  const imported = importedHold(unit);
  if (imported) return { reason: imported.problem, fix: imported.fix };
  if (unit.stopped || unit.unapproved) return stopHold(unit) ?? approvalHold(unit);
  if (landingHold(unit)) return landingHold(unit);
  if (unit.course?.awaits && status === "needs-correction") return undefined;
  const carryOn = attempt?.inPlace ? `flywheel run ${id} --resume` : "flywheel drive";
  if (status === "blocked" || status === "rejected") return { reason: unit.reason ?? status, fix: wayOn(unit) };
  if (!attempt && base?.red.length && unit.header.Kind !== "fix") return redBaseHold(base);
  if (!attempt || status === "planned" || isLive(id)) return undefined;
  if (isInFlight(unit) || status === "lost")
    return { reason: `the process that ran ${attempt.id} is gone`, fix: carryOn };
  if (status === "needs-correction") return { reason: describeRework(unit.rework), fix: carryOn };
  const doubt = status === "finished" && unmeasurable(unit);
  if (doubt) return unmeasuredHold(unit.id, doubt);
  if (deferred) return { reason: `it passed, but ${deferred.reason}`, fix: deferred.fix ?? carryOn };
  if (status !== "finished" || !attempt.finish || attempt.finish.reason === "stop") return undefined;
  return {
    reason: [`${attempt.id} ended ${attempt.finish.reason}`, attempt.finish.note].filter(Boolean).join(": "),
    fix: carryOn,
  };
}

export function statusOf(floor: Floor, isLive: (task: string) => boolean, now = new Date()): FactoryStatus {
  const open = [...floor.open.values()];
  const freeze = freezeOf(floor, now);
  const concerns = open.flatMap((unit) => {
    const found = heldByAudit(floor, unit) ?? concern(floor, unit, isLive);
    return found ? { task: unit.id, ...found } : [];
  });
  return {
    frozen: freeze && freezeHold(freeze),
    counts: countsOf(floor),
    units: open.map(summarise),
    attention: [
      ...concerns,
      ...unsettledAudits(floor).filter(({ task }) => !concerns.some((each) => each.task === task)),
    ],
    paused: floor.pauses
      .filter(({ until }) => Date.parse(until) > now.getTime())
      .map((pause) => ({
        account: pause.account,
        model: pause.model,
        until: pause.until,
        reason: describePause(pause),
      })),
    spend: floor.totals.spend,
  };
}
