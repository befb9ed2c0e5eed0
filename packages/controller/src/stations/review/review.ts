import { isGreen, type Unit } from "@flywheel-factory/ledger";
import { changedPaths } from "@flywheel-factory/workcell";
import { diffForRole } from "../../run/agent/diff-for-role.js";
import { fenced } from "../../run/agent/render-prompt.js";
import type { Oversight } from "../../run/agent/with-agent.js";
import { recordedBrief } from "../../run/briefs/briefs.js";
import { baseOf } from "../../run/cells/workplace.js";
import { type Context, requireUnit } from "../../run/context.js";
import type { Measured } from "../../run/gates/readings.js";
import { writeThread } from "../../run/thread.js";
import { verdictsOn } from "../../schedule/review-due.js";
import { jobOf } from "./criteria.js";
import { type Exhibit, examine } from "./examine.js";
import { fileFindings, nextRound } from "./file-findings.js";
import { panelOf, reviewerOf, scoped } from "./panel.js";

/** Who reviews. */
export interface RoundOptions extends Oversight {
  /** A panel sits if this says so, if the config has one, or if one has sat on the unit before. */
  readonly panel?: boolean;
  /** In place of the staffed reviewer. */
  readonly worker?: string;
  /** Go on with a round that was cut short, and ask no seat twice. */
  readonly resume?: boolean;
}

/** Without this, a reviewer must send back the very gap that the owner has just accepted. */
function waiverOf({ attempt, handoff }: Unit): string {
  const gaps = attempt?.accepted ? [handoff?.not_done ?? [], handoff?.no_change ?? []].flat() : [];
  if (gaps.length === 0) return "";
  return `\n\nThe owner has accepted the work, knowing what its worker left undone. So this much of the brief is set aside, and is no finding:\n\n${fenced(gaps.join("\n"))}`;
}

async function exhibitOf(context: Context, unit: Unit, { tree, commit }: Measured): Promise<Exhibit> {
  const base = unit.course?.reducedFrom ?? baseOf(unit);
  const readings = unit.readings
    .filter((reading) => reading.tree === tree)
    .map((reading) => `gate ${reading.gate} ${isGreen(reading) ? "passed" : "failed"}: ${reading.command}`);
  const contract = unit.course?.contract && `\n\nA direction review has set this contract:\n\n${unit.course.contract}`;
  const said = unit.messages?.map(({ question, text }) => (question ? `To "${question}": ${text}` : text)).join("\n\n");
  return {
    subject: `one unit of work, ${unit.id}`,
    unit,
    commit,
    brief:
      recordedBrief(context, unit).text.trim() +
      (contract || "") +
      (said ? `\n\nThe owner has since said:\n\n${said}` : "") +
      waiverOf(unit),
    readings: readings.length > 0 ? fenced(readings.join("\n")) : "This tree has not been measured.",
    diff: await diffForRole(context, "reviewer", base, commit),
    changed: await changedPaths(context.repo, base, commit),
  };
}

/** Holds one round on a unit whose lease the caller has. Each seat's opinion is recorded as it comes in. */
export async function review(context: Context, unit: Unit, measured: Measured, options: RoundOptions): Promise<void> {
  const { config } = context;
  const { id: task, review: thread } = unit;
  const { tree } = measured;
  const { panel, worker, resume, ...oversight } = options;
  const exhibit = await exhibitOf(context, unit, measured);
  const isPanel = panel || config.review.panel || thread?.panel;
  const { seats, note } = isPanel
    ? scoped(config, panelOf(config, worker), exhibit.diff, worker)
    : { seats: [reviewerOf(config, { persona: "reviewer" }, worker)], note: undefined };
  const names = seats.map(({ name }) => name);
  if (isPanel) await context.record([{ task, kind: "panel_scoped", tree, panel: names, note }]);

  const done = resume ? verdictsOn(unit, tree).filter(({ seat = "" }) => names.includes(seat)) : [];
  const round = done.at(-1)?.round ?? nextRound(unit);
  const job = await jobOf(context, unit);
  const judge = seats.find(({ persona }) => persona === "correctness") ?? seats[0];
  const sittings = seats.map(async (seat, index) => {
    if (done.some((each) => each.seat === seat.name)) return;
    // The first seat takes over the findings of those who have left.
    const earlier = (thread?.findings ?? []).filter(
      ({ round: raised, state, awaits }) =>
        raised < round &&
        (state === "dismissed" ||
          awaits.includes(seat.name) ||
          (index === 0 && !awaits.some((name) => names.includes(name)))),
    );
    // One seat answers for the criteria, and so does any other that has yet to close its finding about one.
    const isAsked = seat === judge || earlier.some(({ criterion, state }) => criterion && state === "open");
    const opinion = await examine(context, isAsked ? { ...exhibit, job } : exhibit, seat, earlier, oversight);
    await context.record(() => fileFindings(requireUnit(context, task), { tree, round, seat: seat.name }, opinion));
  });
  // A limit on one seat must not cost the others their answers.
  const failure = (await Promise.allSettled(sittings)).find((result) => result.status === "rejected");
  writeThread(context, task);
  if (failure) throw failure.reason;
}
