import { judgeChecks } from "@flywheel-factory/forge/internal";
import type { Unit } from "@flywheel-factory/ledger";
import { atStation } from "../../../run/at-station.js";
import { type Connection, deliveryOf } from "../delivery.js";
import { ownFailures } from "../own-failures.js";
import { reviewersOf } from "./reviewers.js";

/** A check may start, or be run again, after the wait began. Nobody will approve the work while it is red. */
async function hasTurnedRed({ project, options }: Connection, unit: Unit): Promise<boolean> {
  if (!unit.shipping) return false;
  const { from, commit } = unit.shipping;
  const ignored = options.ignoreChecks ?? [];
  const judged = judgeChecks(await project.checks.on(commit), { required: [], expected: [], ignored });
  return judged.kind === "red" && (await ownFailures(project, unit, from, judged.failed)).length > 0;
}

/**
 * The review's station: one look at a pull request that waits. A request for changes sends the unit to its worker, any
 * other news sends it back to be shipped, and with none nothing is recorded.
 */
export function lookAgain(connection: Connection, task: string): Promise<void> {
  const { context, project } = connection;
  return atStation(context, task, async (unit) => {
    const { pullWait: wait } = unit;
    if (!wait) return;
    const { pr } = wait;
    const isQueued = wait.for === "queue" && (await project.pulls.isQueued?.(pr));
    const pull = await project.pulls.get(pr);
    const changed = async () => void (await context.record([{ task, kind: "pull_changed", pr }]));
    if (pull.state !== "open") return changed();
    if (isQueued) return;

    const reviewers = reviewersOf(deliveryOf(connection, unit, pull.branch));
    const heard = await reviewers.hear(pull);
    if ("result" in heard) return;
    // To queue it again as it is would fail again, for ever.
    if (wait.for === "queue")
      return void (await reviewers.wait(pull, { for: "merge", why: "it has left the queue unmerged", heard }));
    if (wait.for === "review" && (await hasTurnedRed(connection, unit))) return changed();
    const isFreed = wait.blocked && pull.isMergeable;
    if (isFreed || (await reviewers.stateOf(pull, { for: wait.for, heard })) !== wait.state) await changed();
  });
}
