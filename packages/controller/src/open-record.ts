import { costOf, statsByModel } from "@flywheel-factory/ledger/internal";
import { isLocked } from "@flywheel-factory/workcell";
import { resume, suspend } from "./operator/freeze.js";
import { logSession } from "./operator/log-session.js";
import { takeRole } from "./operator/take-role.js";
import { type RecordContext, type RecordOptions, requireRecord, writing } from "./record/context.js";
import { goalsOf, requireGoal } from "./record/goal-progress.js";
import { addGoal, answerGoal, setGoal } from "./record/goals.js";
import { isInside } from "./record/inside.js";
import { reviewStatsOf } from "./record/review-stats.js";
import { heldOutside } from "./run/held-outside.js";
import { isLeased } from "./run/lease.js";
import { healthOf } from "./views/health.js";
import { statusOf } from "./views/status.js";
import { traceOf } from "./views/trace.js";

// `status` starts through this file, so a view that needs a library is imported only when it is asked for.
export function recordOf(context: RecordContext) {
  const { layout, ledger } = context;
  return {
    /** The main checkout. */
    root: layout.root,
    /** The state folded from the ledger, as of now. */
    floor: ledger.floor,
    /** The ledger's lines, oldest first. */
    events: ledger.stream,
    /** The ledger's last lines, and the place after them. */
    tail: ledger.tail,
    /** The ledger's lines, and then each new one. */
    follow: ledger.follow,
    /** Checks the chain against its anchor, and replays the rules. */
    verify: ledger.verify,
    /** The factory at a glance. */
    status: async () => {
      const held = await heldOutside(context);
      return statusOf(ledger.floor(), (task) => isLeased(context, task), context.now(), held);
    },
    /** Lists every unit, and writes `.flywheel/state.json` and the marked block of `flywheel.md`. */
    state: async () => (await import("./views/state.js")).writeState(context),
    /** A summary in Markdown, which is also written to the marked block unless `write` is false. */
    handoff: async ({ write = true } = {}) =>
      (await import("./views/handoff.js")).handoff(context, write && !isInside(context)),
    /** One unit's story, with the evidence. */
    explain: async (task: string) => (await import("./views/explain.js")).explain(context, task),
    /** One session's lines, as worker or as lead. */
    trace: (session: string) => traceOf(ledger.stream(), session),
    /** The units whose work has had no verdict. */
    unjudged: async () =>
      (await import("./views/unjudged.js")).unjudgedOf(ledger.floor(), (task) => isLeased(context, task)),
    /** Whether the caller descends from an agent, a gate or a set-up of this factory. */
    isInside: () => isInside(context),
    /** Records a step of a lead's session, with its secrets masked. */
    logSession: writing(context, logSession),
    /** What the agents cost: in all, by unit and by model. */
    cost: () => costOf(ledger.floor()),
    /** How each model has done as a worker, on units of one kind or of all. */
    stats: (kind?: string) => statsByModel(ledger.floor().scores, kind),
    /** What each reviewing persona has found, on units of one kind or of all. */
    reviewStats: (kind?: string) => reviewStatsOf(ledger.stream(), kind),
    /** Every goal, with its units. */
    goals: () => goalsOf(ledger),
    /** One goal, with its units. */
    goal: (id: string) => requireGoal({ goals: goalsOf(ledger) }, id),
    /** Records a new goal. */
    addGoal: writing(context, addGoal),
    /** Records a goal's status. */
    setGoal: writing(context, setGoal),
    /** Answers the planner's question about a goal. */
    answerGoal: writing(context, answerGoal),
    /** Whether a controller has been heard from lately. */
    health: (staleAfterMs?: number) => healthOf(ledger.floor(), context.now(), staleAfterMs),
    /** Whether a drive or a controller is alive now. Each keeps the config that it started with. */
    isDriven: () => isLocked(layout.lock("drive")) || isLocked(layout.lock("controller")),
    /** Freezes the factory: no agent starts. */
    suspend: writing(context, suspend),
    /** Ends a freeze. */
    resume: writing(context, resume),
    /** Records who holds a role. */
    staff: writing(context, takeRole),
  };
}

/** A factory's record, and what can be read from it. */
export type FactoryRecord = ReturnType<typeof recordOf>;

/** Opens a factory's record alone. It needs no config, and loads none of the stations. */
export async function openRecord(options: RecordOptions): Promise<FactoryRecord> {
  return recordOf(await requireRecord(options));
}
