import { isInFlight } from "@flywheel-factory/ledger";
import { resolveCommit } from "@flywheel-factory/workcell";
import { checkpointRef } from "../basics/layout.js";
import { finish, notedEnd } from "./agent/finish.js";
import { lastUsage } from "./agent/meter.js";
import { snapshotUnit } from "./cells/workplace.js";
import { gitWrites } from "./confinement/git-watch.js";
import { type Context, requireUnit } from "./context.js";

/** Closes an attempt whose process died, keeping its files. The caller holds the lease, which is the proof. */
export async function markLost(context: Context, task: string): Promise<void> {
  const unit = requireUnit(context, task);
  if (!isInFlight(unit) || !unit.attempt) return;
  const ended = notedEnd(context, unit);
  if (ended) return void (await finish(context, unit, ended, (_, events) => context.record(events)));
  const signals = await gitWrites(context, unit, { lost: true });
  const checkpoint = checkpointRef(task, unit.attempt.id);
  const taken = await snapshotUnit(context, unit);
  // If its cell is gone, what was saved while it ran is all there is.
  const saved = taken.checkpoint ? undefined : await resolveCommit(context.repo, checkpoint);
  const kept = saved ? { ...taken, commit: saved, checkpoint } : taken;
  await context.record([
    ...signals,
    { task, kind: "lost", attempt: unit.attempt.id, reason: "lease-expired", ...lastUsage(context, task), ...kept },
  ]);
}
