import { resolve } from "node:path";
import type { Draft } from "@flywheel-factory/ledger";
import { troubleOf } from "../../basics/error.js";
import { atStation } from "../../run/at-station.js";
import { keepBrief } from "../../run/briefs/briefs.js";
import { followBrief } from "../../run/briefs/follow-brief.js";
import { measuredTree } from "../../run/cells/workplace.js";
import type { Context } from "../../run/context.js";
import type { Target } from "../../run/target.js";
import type { Built } from "./history.js";
import type { Arrival } from "./intake.js";

const session = "drive";

/** Closes a unit as the branch's history has it, so that it is not built again and others can need it. */
async function closing(context: Context, task: string, branch: string, { commit, reverted }: Built): Promise<Draft[]> {
  if (reverted) return [{ task, kind: "withdrawn", session, note: `${commit.slice(0, 12)} took it out of ${branch}` }];
  return [
    { task, kind: "excepted", commit, session, note: `the history of ${branch} has it already` },
    { task, kind: "landed", branch, commit, tree: await measuredTree(context, commit), unmeasured: true },
  ];
}

/** Plans the new briefs that can run, and puts the edited ones in force. */
export async function admit(context: Context, arrivals: readonly Arrival[], { branch, tip: base }: Target) {
  const good: { fields: Omit<Draft<"amended">, "kind">; after: Draft[] }[] = [];
  for (const { task, path, brief, refusal, built } of arrivals) {
    if (!brief || refusal) continue;
    const unit = context.ledger.floor().unit(task);
    if (unit && unit.status !== "planned") {
      // A unit that is running meets its edit at its next station.
      await atStation(context, task, (current) => followBrief(context, current, session)).catch((error) => {
        if (troubleOf(error).code !== "refused") throw error;
      });
      continue;
    }
    const fields = { task, ...keepBrief(context, resolve(context.layout.root, path), brief), session };
    good.push({ fields, after: built ? await closing(context, task, branch, built) : [] });
  }
  if (good.length === 0) return;
  await context.record((floor) =>
    good.flatMap(({ fields, after }): Draft[] => {
      const unit = floor.unit(fields.task);
      if (!unit) return [{ kind: "planned", ...fields, persona: "planner", base }, ...after];
      const edited = unit.brief.sha256 !== fields.sha256 || unit.brief.path !== fields.brief;
      return edited && unit.status === "planned" ? [{ kind: "amended", ...fields }] : [];
    }),
  );
}
