import type { EvidencePart, Floor, InboxItem } from "@flywheel-factory/ledger";
import { reachable } from "../basics/reachable.js";
import type { Context } from "../run/context.js";
import { heldOutside } from "../run/held-outside.js";
import { nextSteps } from "../run/next-steps.js";
import { observe } from "../run/observe.js";
import { findTarget } from "../run/target.js";
import { personsFreeze } from "../schedule/limits/freeze.js";
import { DRIVE, type Hold } from "../schedule/waits/hold.js";
import { holdOf } from "../schedule/waits/table.js";
import { goalWaits, unsettledAudits } from "../schedule/waits/wait-of.js";
import { openIntake } from "../stations/plan/intake.js";
import { evidenceOf } from "./inbox-evidence.js";

/** Gives the open units that wait for some units, directly or through others. */
function dependents(floor: Floor) {
  const waiting = new Map<string, string[]>();
  for (const { id, header, course } of floor.open.values())
    for (const need of [...header.Needs, ...(course?.awaits ?? [])])
      waiting.set(need, (waiting.get(need) ?? []).concat(id));
  return (tasks: readonly string[]) => reachable(tasks, (id) => waiting.get(id) ?? []);
}

/** All that waits for a person. What holds most work comes first. */
export async function inbox(context: Context): Promise<InboxItem[]> {
  const floor = context.ledger.floor();
  const intake = openIntake(context);
  const target = await findTarget(context, floor.target).catch(() => undefined);
  if (target) await intake.look(target.tip);
  const world = observe(context, floor, { held: new Map([...(await heldOutside(context)), ...intake.refusals]) });
  const holds = new Map<string, Hold>([
    ...intake.refusals,
    ...Array.from(unsettledAudits(floor), ([task, wait]) => [task, holdOf(wait, task)] as const),
  ]);
  for (const step of nextSteps(context, world)) if (step.kind === "HOLD") holds.set(step.task, step);

  const items = new Map<string, Omit<InboxItem, "blocks"> & { tasks: string[] }>();
  const add = (task: string | undefined, hold: Hold, parts: readonly EvidencePart[] = []) => {
    const evidence = parts.flatMap(({ lines, hint }) => lines.concat(hint ?? []));
    const { reason, fix, commands = [] } = hold;
    // The fix of an error may be a sentence, which is not for the shell.
    const first = commands.length > 0 || fix === DRIVE.line ? hold.first : fix;
    const [command = DRIVE.line, ...alternatives] = commands.map(({ line }) => line);
    const described = commands.length > 1 ? commands.flatMap(({ line, does }) => (does ? [[line, does]] : [])) : [];
    const effects = Object.fromEntries(described);
    const key = [reason, first, command, ...alternatives].join("\n");
    if (!items.has(key))
      items.set(key, { tasks: [], reason, evidence, evidence_parts: parts, first, command, alternatives, effects });
    if (task) items.get(key)?.tasks.push(task);
  };
  const freeze = personsFreeze(floor, context.now());
  if (freeze) add(undefined, holdOf({ kind: "frozen", freeze }));
  for (const wait of goalWaits(floor)) {
    const failing = wait.kind === "unmet-goal" ? [{ lines: wait.failing.map((command) => `fails: ${command}`) }] : [];
    add(undefined, holdOf(wait), failing);
  }
  for (const [task, hold] of holds) {
    const unit = floor.open.get(task);
    add(task, hold, unit && (await evidenceOf(context, unit)));
  }
  const behind = dependents(floor);
  const weight = ({ tasks, blocks }: InboxItem) => tasks.length + blocks.length;
  return [...items.values()]
    .map((item) => ({ ...item, blocks: behind(item.tasks) }))
    .sort((a, b) => weight(b) - weight(a));
}
