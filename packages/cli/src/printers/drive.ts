import type { Arrival, DriveResult, NotLanded, Outcome, Preview } from "@flywheel-factory/controller";
import { someOf } from "@flywheel-factory/text";
import { plural, short, showSpend } from "@flywheel-factory/tui";
import { findingLines } from "./findings.js";
import { goalCheckLines } from "./goal-check.js";
import { holdLines } from "./hold.js";
import { offerLines } from "./offers.js";

const LONGEST_LIST = 20;

export const listOf = (ids: readonly string[]) => someOf(ids, LONGEST_LIST);

export function arrivalLines({ task, path, findings, ignored, refusal, built }: Arrival): string[] {
  if (built) {
    const what = `${short(built.commit)} ${built.reverted ? "took it out" : "landed it"}`;
    return [
      `${task} is not built again: ${what}; to start it over: flywheel log --task ${task} --kind planned --replan`,
    ];
  }
  const aside = ignored ?? (findings.length === 0 ? refusal : undefined);
  return aside ? [[aside.reason, aside.fix].filter(Boolean).join("; ")] : findingLines(path, findings);
}

export function previewLines(preview: Preview, until?: Date): string[] {
  const { target, subject, workers, roles, unpushed, uncommitted, units, sharedGates, problems, unconfined } = preview;
  return [
    `base    ${short(target.tip)} ${subject}`,
    `target  ${target.branch}${target.exists ? "" : " (new)"}`,
    // With its day, since a time that has passed means tomorrow's.
    ...(until ? [`until   ${until.toDateString()} ${until.toTimeString().slice(0, 5)}`] : []),
    ...workers.map(
      ({ name, adapter, model, max_parallel }) =>
        `worker  ${name}: ${[adapter, model].filter(Boolean).join(" ")}, up to ${max_parallel} at once`,
    ),
    ...roles.map(({ role, worker, model }) => `role    ${role}: ${[worker, model].filter(Boolean).join(" ")}`),
    `units   ${units.length}${units.length > 0 ? `: ${listOf(units)}` : ""}`,
    ...(preview.unplanned ? [`goal    to be planned: ${preview.unplanned}`] : []),
    ...workers.flatMap(({ name, uncapped }) =>
      uncapped
        ? `warning worker ${name} may report no cost, and a cap counts only what is known: add its model to prices`
        : [],
    ),
    ...(unconfined ? [`note    ${unconfined}`] : []),
    ...(unpushed?.count
      ? [
          `note    the base has ${plural(unpushed.count, "commit")} that origin lacks:`,
          ...unpushed.newest.map((line) => `          ${line}`),
        ]
      : []),
    ...uncommitted.map(
      ({ path, task }) =>
        `note    ${path} is uncommitted, and ${task} owns it: the unit will not see it, or land over it`,
    ),
    ...preview.unseen.map(
      ({ path, command }) =>
        `warning ${path} has changes that no unit will see until they are committed; it is used in: ${command}`,
    ),
    ...preview.misnamed.map(
      (path) => `note    ${path} is passed over: name a brief ID.txt or ID.md, with no other dot`,
    ),
    ...sharedGates.map(
      ({ command, tasks }) =>
        `warning ${listOf(tasks)} share a gate, so it says little about any one of them: ${command}`,
    ),
    ...problems.map(({ task, reason }) => `note    ${task} will not start: ${reason}`),
    ...(preview.waits ?? []).map(({ task, reason }) => `waits   ${task && `${task}: `}${reason}`),
  ];
}

/** Units that stopped for the same reason share their lines, since one bad key can hold hundreds. */
function notLandedLines(notLanded: readonly NotLanded[]): string[] {
  const groups = new Map<string, { tasks: string[]; first: NotLanded }>();
  for (const unit of notLanded) {
    const { task, ...story } = unit;
    const key = JSON.stringify(story);
    const group = groups.get(key) ?? { tasks: [], first: unit };
    groups.set(key, group);
    group.tasks.push(task);
  }
  return [...groups.values()].flatMap(({ tasks, first: { status, reason, fix, log, cell } }) => [
    `  ${listOf(tasks)} (${status}): ${reason}`,
    ...(log ? [`    output: ${log}`] : []),
    ...(cell ? [`    work:   ${cell}`] : []),
    ...(fix ? [`    fix:    ${fix}`] : []),
  ]);
}

export function outcomeLines(outcome: Outcome, { goals = [], waiting = [] }: DriveResult): string[] {
  const { branch, landed, notLanded, flaky, spend, interrupted, next } = outcome;
  const total = landed.length + notLanded.length;
  if (total + goals.length + waiting.length === 0 && !interrupted)
    return ["", "nothing to do", `next: write a brief at .flywheel/briefs/ID.txt, then ${next}`];
  return [
    "",
    ...(interrupted ? ["interrupted: the agents are stopped and their work is kept"] : []),
    ...(total > 0 ? [`landed ${landed.length} of ${total} on ${branch}`] : []),
    ...landed.map(({ task, commit, title }) => `  ${short(commit)} ${task}${title ? `: ${title}` : ""}`),
    ...(notLanded.length > 0 ? ["not landed", ...notLandedLines(notLanded)] : []),
    ...(flaky.length > 0 ? ["flaky: failed, then passed on the same tree"] : []),
    ...flaky.flatMap(({ task = "the base", command, log }) => [`  ${task}: ${command}`, `    output: ${log}`]),
    ...offerLines(outcome.offers),
    ...goals.flatMap(goalCheckLines),
    ...waiting.flatMap(({ id, hold }) => (hold ? holdLines(hold) : `goal ${id} waits for its plan`)),
    `cost: ${showSpend(spend)}`,
    `next: ${next}`,
  ];
}
