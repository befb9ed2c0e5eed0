import { type Draft, unmeasurable } from "@flywheel-factory/ledger";
import { refused } from "../../basics/error.js";
import { atStation, requireOpen } from "../../run/at-station.js";
import { followBrief } from "../../run/briefs/follow-brief.js";
import { measuredTree } from "../../run/cells/workplace.js";
import type { Context } from "../../run/context.js";
import { stamp } from "../../run/gates/readings.js";
import { describeUnsaved } from "../../schedule/rework.js";
import { refusalFor } from "../../schedule/waits/table.js";
import { currentWork } from "../measure/measure.js";
import { leadBuilt } from "./lead-built.js";

/** A verdict, and who gives it. */
export interface InspectOptions {
  readonly verdict: Draft<"inspected">["verdict"];
  readonly session: string;
  readonly note?: string;
  readonly workdir?: string;
  /** Why a unit that no agent built may pass, although it is over `lead_built.max_changed_lines`. */
  readonly exception?: string;
}

/** Records a verdict on the unit's files as they are now. A pass needs readings of that very tree. */
export function inspect(context: Context, task: string, options: InspectOptions): Promise<Draft<"inspected">> {
  const { verdict, session, note } = options;
  return atStation(context, task, async (found) => {
    requireOpen(found);
    const unit = verdict === "pass" ? await followBrief(context, found) : found;
    const { commit, unsaved } = await currentWork(context, unit, options.workdir);
    // Such a file changes no tree, so readings from before it came would do for the ledger.
    if (unsaved && verdict === "pass") {
      const fix = `move, un-ignore or delete what is named, then: flywheel validate ${task}`;
      throw refused("T3", `${task} cannot pass: ${describeUnsaved(unsaved)}`, fix);
    }
    // Its gates may have passed earlier, but what was found out about that pass is gone.
    const reading = verdict === "pass" && unmeasurable(unit);
    if (reading) throw refusalFor("T3", { kind: "unmeasurable", reading, byHand: true }, task);
    const tree = await measuredTree(context, commit);
    // What lands is the commit whose owns were checked.
    const measured = unit.ownsChecks.find((check) => check.tree === tree) ?? { tree, commit };
    const event = {
      kind: "inspected",
      ...stamp(unit, measured),
      persona: "inspector",
      verdict,
      session,
      note,
      review_required: context.config.review.required || undefined,
      lead_built: await leadBuilt(context, unit, commit, options.exception),
    } as const;
    await context.record([event]);
    return event;
  });
}
