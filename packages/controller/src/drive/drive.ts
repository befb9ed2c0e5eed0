import type { Floor, Goal } from "@flywheel-factory/ledger";
import { type Lock, requireGitVersion, tryLock, waitForLock } from "@flywheel-factory/workcell";
import { troubleOf } from "../basics/error.js";
import { seatOf } from "../config/roles.js";
import { settleAttempts } from "../operator/recover.js";
import { whereHeadIs } from "../run/briefs/branch-change.js";
import { tidyClosed } from "../run/cells/tidy.js";
import { requireSandbox } from "../run/confinement/sandbox.js";
import { type Context, withFlywheel } from "../run/context.js";
import { refuseIfFrozen } from "../run/freeze.js";
import { hire, requireAgent } from "../run/staff.js";
import { findTarget, makeTarget } from "../run/target.js";
import type { Hold } from "../schedule/waits/hold.js";
import { holdOf } from "../schedule/waits/table.js";
import type { GoalCheck } from "../stations/plan/acceptance.js";
import { admit } from "../stations/plan/admit.js";
import { openIntake } from "../stations/plan/intake.js";
import { goalFor, type Plan, plan } from "../stations/plan/plan.js";
import { catchUp } from "../stations/ship/catch-up.js";
import { watchForge } from "./forge/forge-watch.js";
import { watchGoals } from "./goal-watch.js";
import { openNotifier } from "./notifier.js";
import type { DriveOptions } from "./options.js";
import { concluded, driveAgain, type Outcome } from "./outcome.js";
import { type Preview, preview, rolesOf, waitsBesides } from "./preview.js";
import { workToBranch } from "./to-branch.js";

/** What a drive set out to do and, unless it was a dry run, how that ended. */
export interface DriveResult {
  /** Of its goal, if it was given one. */
  readonly plan?: Plan;
  readonly preview: Preview;
  readonly outcome?: Outcome;
  /** The last that each goal's acceptance commands said, if they ran. */
  readonly goals?: readonly GoalCheck[];
  /** The goals that wait for an answer to the planner's question, which `hold` words, or for their plan after one. */
  readonly waiting?: readonly (Goal & { readonly hold?: Hold })[];
}

const waitingGoals = ({ goals }: Floor) =>
  goals
    .filter(({ status, question, unplanned }) => status === "active" && (question || unplanned))
    .map((goal) => {
      const { id, question } = goal;
      return { ...goal, hold: question ? holdOf({ kind: "planner-asks", goal: id, question }) : undefined };
    });

/** Plans the goal and the briefs, then works the line and pursues the goals until nothing can move. */
export async function drive(factory: Context, given: DriveOptions = {}): Promise<DriveResult> {
  const readsIssues = given.issues !== undefined;
  const options = readsIssues ? { ...given, ship: given.ship ?? {} } : given;
  await requireGitVersion(factory.repo);
  requireSandbox(factory);
  if (!options.dryRun) refuseIfFrozen(factory);
  const homes = await whereHeadIs(factory.repo);
  const notifier = openNotifier(factory, options.onNotice);
  const turn = options.dryRun ? undefined : await takeTurn(factory, options);
  try {
    const { budget: dollars, until, signal } = options;
    // What a dead drive had spent is not this one's. A unit that cannot be settled is held when its turn comes.
    if (!options.dryRun) await settleAttempts(factory);
    const spentBefore = factory.ledger.floor().totals.spend;
    const budget = dollars === undefined ? undefined : { dollars, from: spentBefore.cost };
    const context: Context = { ...withFlywheel(factory, options.flywheel), allowance: { budget, until } };
    if (options.ship && !options.dryRun) await catchUp(context, { ...options.ship, onto: options.onto, signal });
    const target = await findTarget(context, options.onto);
    const toPlan = options.goal && (await goalFor(context, options.goal));
    const unplanned = toPlan?.planned.length === 0 ? toPlan.goal.title : undefined;
    if (unplanned || readsIssues) await requireStaff(context);
    if (!options.dryRun) await options.onStart?.({ directed: context.config.flywheel.mode !== "off" });
    const planned = options.dryRun && unplanned ? undefined : await planGoal(context, options);

    const intake = openIntake(context, homes);
    const arrivals = await intake.look(target.tip);
    for (const arrival of arrivals) options.onArrival?.(arrival);
    const seen = await preview(context, target, arrivals);
    const waits = options.dryRun ? await waitsBesides(context, seen.problems) : undefined;
    const shown = { ...seen, waits, unplanned: planned ? undefined : unplanned };
    options.onPreview?.(shown);

    for (const { name } of shown.workers.filter(({ starts }) => starts > 0))
      await requireAgent(context, hire(context, name));
    for (const { worker, model } of shown.roles) await requireAgent(context, hire(context, worker, model));
    if (options.dryRun) return { plan: planned, preview: shown };

    await makeTarget(context, target);
    await tidyClosed(context);
    await admit(context, arrivals, target);
    const goalWatch = watchGoals(context, options);
    const forge = options.ship && watchForge(context, options);
    const worked = await workToBranch(context, { ...options, spentBefore, target, intake, notifier, goalWatch, forge });
    const goals = worked.interrupted ? [] : goalWatch.checks();
    const waiting = waitingGoals(context.ledger.floor());
    const ending = { again: driveAgain(options), interrupted: signal?.aborted ?? false, goals, waiting, readsIssues };
    const outcome = concluded(worked, ending);
    // Snapshots and the ledger's mirror leave many loose objects, and plumbing never packs them.
    if (!outcome.interrupted)
      await context.repo.tryGit(["gc", "--auto", "--quiet"], { config: { "gc.autoDetach": "false" } });
    const { landed, notLanded, interrupted } = outcome;
    notifier.ended(
      `${interrupted ? "interrupted; " : ""}landed ${landed.length} of ${landed.length + notLanded.length} on ${target.branch}`,
    );
    return { plan: planned, preview: shown, outcome, goals, waiting };
  } catch (error) {
    if (!options.dryRun) notifier.ended(`it failed: ${troubleOf(error).message}`);
    throw error;
  } finally {
    turn?.release();
    await notifier.drained();
  }
}

/** A plan is paid for, so all who are to make it and build it must be able to start. */
async function requireStaff(context: Context): Promise<void> {
  const planner = seatOf(context.config, "planner");
  await requireAgent(context, hire(context, planner.worker.name, planner.model));
  await requireAgent(context, hire(context));
  for (const { worker, model } of rolesOf(context)) await requireAgent(context, hire(context, worker, model));
}

async function planGoal(context: Context, options: DriveOptions): Promise<Plan | undefined> {
  const { goal, onto, dryRun, signal, onAsking, onPlanning: onActivity } = options;
  const planned = goal && (await plan(context, { ...goal, onto, dryRun, signal, onAsking, onActivity }));
  if (planned) options.onPlan?.(planned);
  return planned;
}

/** Drives take turns: side by side they would exceed `max_parallel`, and share units out between their targets. */
async function takeTurn({ layout }: Context, { signal, onQueued }: DriveOptions): Promise<Lock> {
  const lock = tryLock(layout.lock("drive"));
  if (!lock) onQueued?.();
  return lock ?? waitForLock(layout.lock("drive"), signal);
}
