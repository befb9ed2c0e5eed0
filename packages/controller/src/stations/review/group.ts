import { ownership } from "@flywheel-factory/brief";
import { excerpt } from "@flywheel-factory/gauges";
import { buildStack } from "@flywheel-factory/landing";
import { blockingFindings, type Draft, isBlocking, isInFlight, type Unit } from "@flywheel-factory/ledger";
import { changedPaths } from "@flywheel-factory/workcell";
import { FactoryError, refused } from "../../basics/error.js";
import { diffForRole } from "../../run/agent/diff-for-role.js";
import { fenced } from "../../run/agent/render-prompt.js";
import { recordedBrief } from "../../run/briefs/briefs.js";
import { baseOf, measuredTree } from "../../run/cells/workplace.js";
import { type Context, requireUnit } from "../../run/context.js";
import { briefRun, measureCommit, suiteGates } from "../../run/gates/readings.js";
import { findTarget } from "../../run/target.js";
import { writeThread } from "../../run/thread.js";
import { isMergeable } from "../../schedule/landable.js";
import { changeOf } from "../land/change.js";
import type { Found } from "./answer.js";
import { examine } from "./examine.js";
import { fileFindings, nextRound } from "./file-findings.js";
import { reviewerOf } from "./panel.js";
import type { RoundOptions } from "./review.js";

/** The units of a goal, or of `tasks:a,b`, each with its change. */
async function membersOf(context: Context, group: string) {
  const floor = context.ledger.floor();
  const goal = floor.goals.find(({ id }) => id === group);
  if (!goal && !group.startsWith("tasks:"))
    throw new FactoryError(
      "not-found",
      `there is no goal ${group}`,
      "name one of flywheel goal list, or units as tasks:a,b",
    );
  const ids = goal
    ? [...goal.required, ...[...floor.units()].flatMap((unit) => (unit.goal === group ? unit.id : []))]
    : group.slice("tasks:".length).split(/\s*,\s*/);
  const units = [...new Set(ids)].map((id) => requireUnit(context, id)).filter(({ status }) => status !== "withdrawn");
  if (units.length === 0) throw refused("review-empty", `${group} has no units`, "flywheel goal list");
  return Promise.all(
    units.map(async (unit) => {
      const to = unit.landed?.commit ?? (isMergeable(unit) && !isInFlight(unit) ? unit.snapshot : undefined);
      if (!to)
        throw refused(
          "group",
          `${unit.id} has no finished work in a cell: it is ${unit.status}`,
          "flywheel drive --no-land",
        );
      const from = unit.landed ? `${to}^` : baseOf(unit);
      return {
        unit,
        diff: await diffForRole(context, "reviewer", from, to),
        changed: await changedPaths(context.repo, from, to),
      };
    }),
  );
}

const conflictIn = (path: string): Found => ({
  ...{ severity: "blocker", category: "integration", path, line_no: 0 },
  title: "it conflicts with the branch, or with another unit of its group",
  observed: "git cannot merge the two changes",
});

/** A group's verdict, with the new findings that went to its units. */
export type GroupReview = Draft<"group_reviewed"> & { readonly findings: readonly Draft<"review_finding">[] };

/** Reviews several units as one tree, and files each finding with the unit that owns its file. */
export async function reviewGroup(
  context: Context,
  group: string,
  options: Omit<RoundOptions, "resume" | "panel"> = {},
): Promise<GroupReview> {
  const { worker, ...oversight } = options;
  const { repo, config, layout } = context;
  const members = await membersOf(context, group);
  const unlanded = members.flatMap(({ unit }) => (unit.landed ? [] : unit));
  const { tip } = await findTarget(
    context,
    members.find(({ unit }) => unit.landed)?.unit.landed?.branch ?? context.ledger.floor().target,
  );
  const changes = unlanded.map((unit) => ({ ...changeOf(context, unit, oversight.signal), draft: true }));
  const { layers, conflicts } = await buildStack(repo, tip, changes);
  const commit = layers.at(-1)?.commit ?? tip;
  const tree = await measuredTree(context, commit);

  const gates = suiteGates(context, config.review.group_gates, "g");
  const run = briefRun(context, undefined, layout.evidence(".groups", commit.slice(0, 12)), gates, oversight.signal);
  const readings = gates.length > 0 ? await measureCommit(context, run, tip, commit) : [];
  const failed = readings.filter(({ result }) => result !== "pass");
  const outputs = await Promise.all(
    failed.map(async ({ command, logPath }) => `${command} failed:\n${await excerpt(logPath, 4000)}`),
  );
  const exhibit = {
    subject: `a group of units: ${members.map(({ unit }) => unit.id).join(", ")}`,
    commit,
    brief: members
      .map(({ unit }) => `Of ${unit.id}:\n\n${fenced(recordedBrief(context, unit).text.trim())}`)
      .join("\n\n"),
    readings:
      outputs.length > 0
        ? fenced(outputs.join("\n\n"))
        : `The group has ${gates.length} gates of its own, and none fails.`,
    diff: members.map(({ diff }) => `${diff}\n`).join(""),
    changed: members.flatMap(({ changed }) => changed),
  };
  const seat = reviewerOf(config, { persona: "integration" }, worker);
  const earlier = members.flatMap(({ unit }) => unit.review?.findings.filter((each) => each.seat === seat.name) ?? []);
  const opinion = await examine(context, exhibit, seat, earlier, oversight);

  // A unit that can still be corrected comes before one that has landed.
  const candidates = members.toSorted((a, b) => Number(!!a.unit.landed) - Number(!!b.unit.landed));
  const ownerOf = ({ path }: Found): Unit | undefined =>
    (
      candidates.find(({ changed }) => changed.includes(path)) ??
      candidates.find(({ unit }) => ownership(unit.header.Owns)(path))
    )?.unit;
  const unowned = opinion.found.filter((each) => !ownerOf(each));

  const events = await context.record(() => {
    const filed = members.flatMap(({ unit: before }): Draft[] => {
      const clashes = conflicts.find(({ change }) => change.id === before.id)?.paths.map(conflictIn) ?? [];
      const found = [...clashes, ...opinion.found.filter((each) => ownerOf(each) === before)];
      const resolved = opinion.resolved.filter((id) => before.review?.findings.some((each) => each.id === id));
      if (found.length + resolved.length === 0) return [];
      const unit = requireUnit(context, before.id);
      return fileFindings(unit, { tree, round: nextRound(unit), seat: seat.name }, { ...opinion, found, resolved });
    });
    const stillOpen = members
      .flatMap(({ unit }) => blockingFindings(unit))
      .some(({ id }) => !opinion.resolved.includes(id));
    const objects =
      failed.length > 0 ||
      stillOpen ||
      unowned.some(isBlocking) ||
      filed.some((each) => each.kind === "reviewed" && each.verdict !== "pass");
    const verdict = opinion.problem ? "crashed" : objects ? "correct" : "pass";
    const about = { group, members: members.map(({ unit }) => unit.id), tree, commit, ...opinion.by };
    const failed_gates = failed.map(({ command }) => command);
    return [
      ...filed,
      { task: "", kind: "group_reviewed", ...about, verdict, failed_gates, unowned, note: opinion.problem },
    ];
  });
  for (const { unit } of members) writeThread(context, unit.id);
  const findings = events.filter((event) => event.kind === "review_finding");
  return { ...(events.at(-1) as Draft<"group_reviewed">), findings };
}
