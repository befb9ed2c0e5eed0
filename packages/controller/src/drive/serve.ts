import { defaultBranch, requireGitVersion, tryLock } from "@flywheel-factory/workcell";
import { type Trouble, troubleOf } from "../basics/error.js";
import { durationMs } from "../config/schema.js";
import { whereHeadIs } from "../run/briefs/branch-change.js";
import { tidyClosed } from "../run/cells/tidy.js";
import { requireSandbox } from "../run/confinement/sandbox.js";
import { type Context, requireUnit } from "../run/context.js";
import { heldOutside } from "../run/held-outside.js";
import { isLeased } from "../run/lease.js";
import { ensureTarget, requireTarget } from "../run/target.js";
import { openIntake } from "../stations/plan/intake.js";
import { healthEvent, healthOf } from "../views/health.js";
import { statusOf } from "../views/status.js";
import { watchForge } from "./forge/forge-watch.js";
import { watchGoals } from "./goal-watch.js";
import { HOLD_MS, openHolds } from "./holds.js";
import { openNotifier } from "./notifier.js";
import type { DriveOptions } from "./options.js";
import type { Outcome } from "./outcome.js";
import { inRounds, LONGEST_TIMER_MS } from "./rounds.js";
import { workToBranch } from "./to-branch.js";

const HEALTH_EVERY_MS = 5 * 60_000;

/** How the controller runs. */
export interface ServeOptions
  extends Pick<DriveOptions, "onto" | "signal" | "onArrival" | "onNotice" | "onAsking" | "onPlan"> {
  /** Do what can be done now, and end. */
  readonly once?: boolean;
  /** Also plan briefs and start units. */
  readonly drive?: boolean;
  /** Work on these units alone. */
  readonly only?: readonly string[];
  /** How it ships, if the config has `controller.issues`. */
  readonly ship?: DriveOptions["ship"];
  readonly intervalMs?: number;
  readonly healthEveryMs?: number;
  /** Told, once each, of trouble that a later round may find mended. */
  readonly onTrouble?: (trouble: Trouble) => void;
}

/** Works the line in rounds, between which a person's drive can have its turn. Returns the last round's outcome. */
export async function serve(context: Context, options: ServeOptions = {}): Promise<Outcome | undefined> {
  const { once, signal, healthEveryMs = HEALTH_EVERY_MS } = options;
  await requireGitVersion(context.repo);
  requireSandbox(context);
  const intervalMs = options.intervalMs ?? durationMs(context.config.controller.interval);
  for (const task of options.only ?? []) requireUnit(context, task);
  const service = { holds: openHolds(HOLD_MS), onlyBegun: !options.drive, only: options.only };
  const notifier = openNotifier(context, options.onNotice);
  // A wake comes at any time, so the branch that it happens to find checked out is nobody's choice.
  const lasting = [options.onto, context.config.integration.branch, await defaultBranch(context.repo)];
  const homes = [...lasting.flatMap((branch) => branch ?? []), ...(once ? [] : await whereHeadIs(context.repo))];
  const intake = openIntake(context, homes);
  const goalWatch = watchGoals(context, { ...options, onlyChecks: !options.drive, trustsRecord: true });
  const { issues } = context.config.controller;
  const ship = issues === undefined ? undefined : (options.ship ?? {});
  const forge = ship && watchForge(context, { ...options, ship, issues: options.only ? undefined : issues });
  let hasTarget = false;

  async function beat(): Promise<void> {
    const held = await heldOutside(context);
    await context.record((floor) => {
      const status = statusOf(floor, (task) => isLeased(context, task), context.now(), held);
      return healthOf(floor, context.now(), healthEveryMs / 2).stale ? [healthEvent(floor, status, healthEveryMs)] : [];
    });
  }

  async function round(): Promise<Outcome | undefined> {
    const turn = tryLock(context.layout.lock("drive"));
    if (!turn) return undefined;
    try {
      const known = options.onto === undefined ? context.ledger.floor().target : hasTarget ? options.onto : undefined;
      const target = await (known ? requireTarget(context, known) : ensureTarget(context, options.onto));
      hasTarget = true;
      await tidyClosed(context);
      return await workToBranch(context, { ...options, target, intake, notifier, goalWatch, service, ship, forge });
    } finally {
      turn.release();
    }
  }

  let told: string | undefined;
  function tell(error: unknown): undefined {
    const trouble = troubleOf(error);
    if (trouble.message !== told && !signal?.aborted) options.onTrouble?.(trouble);
    told = trouble.message;
  }

  await beat();
  const heart = setInterval(() => void beat().catch(tell), Math.min(healthEveryMs, LONGEST_TIMER_MS));
  // Between rounds the drive's lock is free, so this one tells others that a controller is alive.
  const presence = tryLock(context.layout.lock("controller"));
  try {
    if (once) return await round();
    let outcome: Outcome | undefined;
    await inRounds(intervalMs, signal, async () => {
      outcome = await round().catch(tell);
      await context.mirror().catch(tell);
    });
    return outcome;
  } finally {
    clearInterval(heart);
    presence?.release();
    await notifier.drained();
  }
}
