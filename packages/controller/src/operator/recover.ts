import { isInFlight } from "@flywheel-factory/ledger";
import { branchTip, resolveCommit, tryLock } from "@flywheel-factory/workcell";
import { onceEach } from "../basics/once-each.js";
import { recordDeadRoles } from "../run/agent/meter.js";
import { atStation } from "../run/at-station.js";
import { tidyClosed } from "../run/cells/tidy.js";
import type { Context } from "../run/context.js";
import { isLeased } from "../run/lease.js";
import { stepsNow } from "../run/next-steps.js";
import type { Action } from "../schedule/actions.js";
import { recoverLandings } from "../stations/land/recover.js";

/** Something on which the ledger, git and the processes disagree. */
export interface Discrepancy {
  /** Absent for the ledger as a whole. */
  readonly task?: string;
  readonly problem: string;
  readonly fix: string;
}

/** What is amiss, and each open unit's next step. */
export interface Recovery {
  readonly trouble: readonly Discrepancy[];
  readonly actions: readonly Action[];
}

const APPLY = "flywheel recover --apply, or flywheel drive";

/** What a crash leaves, and the next start mends by itself. */
function leftByACrash(context: Context): Discrepancy[] {
  return [...context.ledger.floor().open.values()].flatMap((unit) => {
    const { id: task, attempt, landing } = unit;
    if ((!landing && !isInFlight(unit)) || isLeased(context, task)) return [];
    return {
      task,
      problem: `the process that ${landing ? "was landing it" : `ran ${attempt?.id}`} is gone`,
      fix: APPLY,
    };
  });
}

async function missingSnapshots({ ledger, repo }: Context): Promise<Discrepancy[]> {
  const kept = [...ledger.floor().open.values()].flatMap(({ id, snapshot }) => (snapshot ? { id, snapshot } : []));
  const answers = await repo.git(["cat-file", "--batch-check"], {
    input: kept.map(({ snapshot }) => `${snapshot}\n`).join(""),
  });
  return kept.flatMap(({ id: task, snapshot }) =>
    answers.includes(`${snapshot} missing`)
      ? { task, problem: "git does not have its snapshot", fix: `flywheel log --task ${task} --kind planned --replan` }
      : [],
  );
}

/** A branch that is gone has been merged or given up, and says nothing. */
async function landingsOffTheirBranch({ ledger, repo }: Context): Promise<Discrepancy[]> {
  const historyOf = onceEach(async (branch: string) => {
    const both = [await branchTip(repo, branch), await resolveCommit(repo, `refs/remotes/origin/${branch}`)];
    const tips = both.filter((tip) => tip !== undefined);
    return tips.length > 0 ? new Set((await repo.git(["rev-list", ...tips])).split("\n")) : undefined;
  });
  const found: Discrepancy[] = [];
  for (const { id: task, landed } of ledger.floor().units()) {
    if (!landed?.branch) continue;
    const { branch, commit } = landed;
    const history = await historyOf(branch);
    if (!history || history.has(commit)) continue;
    const fix = `if it was rebased or squashed: flywheel land ${task} --correct SHA --reason WHY --session YOUR-NAME; if it was dropped: flywheel log --task ${task} --kind planned --replan`;
    found.push({ task, problem: `it landed as ${commit.slice(0, 12)}, which is no longer on ${branch}`, fix });
  }
  return found;
}

/** Checks the ledger against itself, git and the processes. It changes nothing. */
export async function examine(context: Context): Promise<Recovery> {
  const { items } = await context.ledger.verify();
  const broken = items.filter(({ pass, inconclusive }) => !pass && !inconclusive);
  const trouble = [
    ...broken.map(({ task, rule, reason }) => ({
      task: task || undefined,
      problem: `${rule}: ${reason}`,
      fix: "flywheel verify",
    })),
    ...leftByACrash(context),
    ...(await missingSnapshots(context)),
    ...(await landingsOffTheirBranch(context)),
  ];
  return { trouble, actions: await stepsNow(context) };
}

/** Closes the runs whose processes died, keeping their work and counting their cost. */
export async function settleAttempts(context: Context): Promise<void> {
  await recordDeadRoles(context);
  // Taking the lease is what settles a dead attempt. One that is live refuses, and one that fails stays in flight.
  const units = [...context.ledger.floor().open.values()].filter(isInFlight);
  await Promise.allSettled(units.map(({ id }) => atStation(context, id, async () => undefined)));
}

/** Settles what a crash left, and looks again. It starts no agent and runs no gate. */
export async function recover(context: Context): Promise<Recovery> {
  const lock = tryLock(context.layout.lock("landing"));
  if (lock) await recoverLandings(context).finally(lock.release);
  await settleAttempts(context);
  await tidyClosed(context);
  return examine(context);
}
