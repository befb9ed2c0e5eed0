import { settingsAt } from "./config/settings.js";
import { drive } from "./drive/drive.js";
import type { DriveOptions } from "./drive/options.js";
import { serve } from "./drive/serve.js";
import { supervise } from "./drive/supervise.js";
import { recordOf } from "./open-record.js";
import { approve, reject } from "./operator/approve.js";
import { briefFromIssue } from "./operator/brief-from-issue.js";
import { diffCheckpoint, dropCheckpoint, listCheckpoints, restoreCheckpoint } from "./operator/checkpoints.js";
import { feedbackOf } from "./operator/feedback/feedback.js";
import { gc } from "./operator/gc.js";
import { log } from "./operator/log/log.js";
import { answer, steer } from "./operator/messages.js";
import { probe } from "./operator/probe.js";
import { examine, recover } from "./operator/recover.js";
import { retry } from "./operator/retry.js";
import { revert } from "./operator/revert.js";
import { stop } from "./operator/stop.js";
import { handBack, take } from "./operator/take.js";
import { claim, claims, release } from "./operator/unit-claims.js";
import { wait } from "./operator/wait.js";
import { withdraw } from "./operator/withdraw.js";
import { writing } from "./record/context.js";
import { requireOutside } from "./record/inside.js";
import { sandboxWarning } from "./run/confinement/sandbox.js";
import type { Context } from "./run/context.js";
import { claimEdit } from "./run/edit-claims.js";
import { stepsNow } from "./run/next-steps.js";
import { notify } from "./run/notify.js";
import { type FactoryOptions, openContext } from "./run/open-context.js";
import type { Action } from "./schedule/actions.js";
import { audit, settleAudit } from "./stations/audit/by-hand.js";
import { selectAudits } from "./stations/audit/select.js";
import { direct, directionPrompt } from "./stations/direct/by-hand.js";
import { run } from "./stations/dispatch/run.js";
import { inspect } from "./stations/inspect/inspect.js";
import { correctLanding, landByCommit } from "./stations/land/commit.js";
import { landAll, landByMerge } from "./stations/land/merge.js";
import { rebase } from "./stations/land/rebase.js";
import { validate } from "./stations/measure/measure.js";
import { checkGoal } from "./stations/plan/acceptance.js";
import { plan } from "./stations/plan/plan.js";
import { dismiss, reviewByAgent, reviewByPerson, threadOf } from "./stations/review/by-hand.js";
import { calibrate } from "./stations/review/calibrate.js";
import { reviewGroup } from "./stations/review/group.js";
import { shipBranch } from "./stations/ship/ship-branch.js";
import { ship } from "./stations/ship/ship-unit.js";
import { inbox } from "./views/inbox.js";
import { logEnd } from "./views/log-end.js";
import { logLines } from "./views/logs.js";
import { metricsOf } from "./views/metrics.js";
import { activityOf, briefText, watchOverview } from "./views/overview.js";
import { makeReceipt } from "./views/receipt/make-receipt.js";
import type { ReportOptions } from "./views/report/report.js";
import { around, search } from "./views/search.js";
import { skinOf } from "./views/skin.js";
import { type TakeoverOptions, takeoverOf } from "./views/takeover.js";
import { unitDiff } from "./views/unit-diff.js";
import { watchUnplanned } from "./views/unplanned.js";

function factoryOf(context: Context) {
  const { layout, ledger } = context;
  async function next(): Promise<readonly Action[]> {
    const unplanned = { kind: "HOLD", reason: "its brief is not planned yet", fix: "flywheel drive" } as const;
    return [...(await stepsNow(context)), ...watchUnplanned(context)().map((task) => ({ task, ...unplanned }))];
  }

  return {
    ...recordOf(context),
    /** The config file. */
    settings: settingsAt(layout.config, context.adapters, () => requireOutside(context)),
    /** What a drive would do next, with the reasons. */
    next,
    /** What someone needs to take over. */
    context: async (options?: TakeoverOptions) => takeoverOf(ledger, await next(), options),
    /** Learnings: list, add, dismiss, regen, export and submit. */
    feedback: feedbackOf(context),
    /** Tells other leads that a session is looking after a unit. */
    claim: writing(context, claim),
    /** Drops a unit's claim. */
    release: writing(context, release),
    /** Every claim on a unit. */
    claims: () => claims(context),
    /** Records that files, as they are now, are a lead's work. */
    claimEdit: writing(context, claimEdit),
    /** Checks the ledger against git and the processes. With `apply`, first settles what a crash left. */
    recover: ({ apply = false } = {}) => (apply ? writing(context, recover)() : examine(context)),
    /** The snapshots of units' attempts. */
    checkpoints: {
      list: listCheckpoints.bind(null, context),
      diff: diffCheckpoint.bind(null, context),
      restore: writing(context, restoreCheckpoint),
      drop: writing(context, dropCheckpoint),
    },
    /** Deletes idle cells, and the refs of units that closed long ago. */
    gc: writing(context, gc),
    /** Works the line as a service. */
    serve: writing(context, serve),
    /** Stops a unit's agent, and keeps it stopped until it is retried. */
    stop: writing(context, stop),
    /** All that waits for a person. */
    inbox: inbox.bind(null, context),
    /** What happened in the last drive, or since some time. It is loaded only when it is asked for. */
    report: async (options?: ReportOptions) => (await import("./views/report/report.js")).report(context, options),
    /** Every metric over a window that ends now. A later call reads only what the ledger has gained. */
    metrics: metricsOf(context),
    /** Answers a worker's question. */
    answer: writing(context, answer),
    /** Tells a unit's worker something, now. */
    steer: writing(context, steer),
    /** Stops a unit's agent, and gives its cell to a person. */
    take: writing(context, take),
    /** Gives a taken unit back to the line. */
    handBack: writing(context, handBack),
    /** Drops a unit. */
    withdraw: writing(context, withdraw),
    /** A unit's change. */
    diff: unitDiff.bind(null, context),
    /** What a unit's agent or gate printed, a line at a time. */
    logs: logLines.bind(null, context),
    /** What the factory view reads beyond the record. */
    view: {
      watch: watchOverview.bind(null, context),
      activity: activityOf.bind(null, context),
      unplanned: watchUnplanned(context),
      skin: skinOf.bind(null, context),
      brief: briefText.bind(null, context),
      logEnd: logEnd.bind(null, context),
      search: search.bind(null, context),
      around: around.bind(null, context),
    },
    /** Gives a stopped unit new attempts. */
    retry: writing(context, retry),
    /** Records what a person may say: plans, amendments, withdrawals and notes, all or none. */
    log: writing(context, log),
    /** Has the planner turn a sentence or a work list into a goal and its units. */
    plan: writing(context, plan),
    /** Writes, lints and plans a brief from an issue. */
    briefFromIssue: writing(context, briefFromIssue),
    /** Runs a goal's acceptance commands on the target's tip. */
    checkGoal: writing(context, checkGoal),
    /** Runs one attempt. */
    run: writing(context, run),
    /** Yields each unit as its attempt ends. */
    wait: wait.bind(null, context),
    /** Runs a person's command with the news of an attempt's end. */
    notify: notify.bind(null, context),
    /** Measures a unit's files as they are now. */
    validate: writing(context, validate),
    /** Measures each finished unit whose files nobody has measured. */
    supervise: writing(context, supervise),
    /** Runs a brief's gates on the base, and says what is amiss. */
    probe: writing(context, probe),
    /** Reviews of a unit's code. */
    review: {
      thread: threadOf.bind(null, context),
      byAgent: writing(context, reviewByAgent),
      byPerson: writing(context, reviewByPerson),
      dismiss: writing(context, dismiss),
      group: writing(context, reviewGroup),
      calibrate: writing(context, calibrate),
    },
    /** Records a verdict. */
    inspect: writing(context, inspect),
    /** Measures passed units again in a new cell, and checks their record. */
    audit: writing(context, audit),
    /** The units that `audit` would take. */
    selectAudits: selectAudits.bind(null, context),
    /** Upholds or dismisses a nonconformance. */
    settleAudit: writing(context, settleAudit),
    /** Reviews a failed unit's direction, and acts on the decision. */
    direct: writing(context, direct),
    /** What the director would be asked about a failed unit. */
    directionPrompt: directionPrompt.bind(null, context),
    /** Accepts what a unit was parked for. */
    approve: writing(context, approve),
    /** Sends a parked unit back to its worker. */
    reject: writing(context, reject),
    /** Merges a passed unit with the tip, measures that tree and moves the branch. */
    landByMerge: writing(context, landByMerge),
    /** Lands every passed unit through the queue. */
    landAll: writing(context, landAll),
    /** Lands a passed unit through a pull request. */
    ship: writing(context, ship),
    /** Merges a whole branch through one pull request. */
    shipBranch: writing(context, shipBranch),
    /** Moves a unit's work to the tip. */
    rebase: writing(context, rebase),
    /** Takes a landed unit out again, through the queue. */
    revert: writing(context, revert),
    /** What a colleague needs to trust a landed unit's commit. */
    receipt: makeReceipt.bind(null, context),
    /** Records that a unit landed as another commit. */
    correctLanding: writing(context, correctLanding),
    /** Records a landing that a person made. */
    landByCommit: writing(context, landByCommit),
    /** Plans the briefs, and works the line until nothing can move. */
    drive: (options?: DriveOptions) => (options?.dryRun ? drive(context, options) : writing(context, drive)(options)),
    /** What a person should know before anything runs, if `sandbox.mode` is `auto` and this machine has no sandbox. */
    sandboxWarning: () => sandboxWarning(context),
  };
}

/** A repository's factory, with a method for each command. */
export type Factory = ReturnType<typeof factoryOf>;

/** Opens the factory of the repository that `dir` is in. `initFactory` makes one. */
export const openFactory = async (options: FactoryOptions): Promise<Factory> => factoryOf(await openContext(options));
