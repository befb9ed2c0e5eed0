import type { Floor, Unit } from "@flywheel-factory/ledger";
import { unmeasurable } from "@flywheel-factory/ledger/internal";
import type { Context } from "../context.js";
import type { Hold } from "../decide/hold.js";
import { observe } from "../decide/observe.js";
import { openIntake } from "../drive/intake.js";
import { personsFreeze } from "../record/freeze.js";
import { findTarget } from "../target.js";
import { unsettledAudits } from "./audit-holds.js";
import { unmeasuredHold } from "./blame.js";
import { evidenceOf } from "./inbox-evidence.js";
import { freezeHold } from "./pause.js";
import { commandsIn, settlingCommands } from "./settling.js";

/** Something that waits for a person. */
export interface InboxItem {
  /** More than one if they wait for the same thing, and none if it is about the factory. */
  readonly tasks: readonly string[];
  readonly reason: string;
  readonly evidence: readonly string[];
  /** What settles it. Words in capitals are for the person to fill in. */
  readonly command: string;
  readonly alternatives: readonly string[];
  /** The other units that cannot land before it is settled. */
  readonly blocks: readonly string[];
}

/** Trouble that the next drive would only meet again. */
function lastingTrouble(unit: Unit): Hold | undefined {
  const { status, deferred, attempt } = unit;
  const doubt = status === "finished" && unmeasurable(unit);
  if (doubt) return unmeasuredHold(unit.id, doubt);
  if (deferred) return { reason: `it passed, but ${deferred.reason}`, fix: deferred.fix };
  if (status !== "finished" || attempt?.finish?.cause !== "auth") return undefined;
  return {
    reason: `worker ${attempt.worker} was refused by its provider`,
    fix: "sign it in, or set its key (one with an unusual name goes in sandbox.allow), then flywheel drive",
  };
}

/** Gives the open units that wait for some units, directly or through others. */
function dependents(floor: Floor) {
  const waiting = new Map<string, string[]>();
  for (const { id, header, course } of floor.open.values())
    for (const need of [...header.Needs, ...(course?.awaits ?? [])])
      waiting.set(need, (waiting.get(need) ?? []).concat(id));
  return (tasks: readonly string[]): string[] => {
    const found = new Set(tasks);
    for (const id of found) for (const other of waiting.get(id) ?? []) found.add(other);
    return [...found].slice(tasks.length);
  };
}

/** All that waits for a person. What holds most work comes first. */
export async function inbox(context: Context): Promise<InboxItem[]> {
  const floor = context.ledger.floor();
  const intake = openIntake(context);
  const target = await findTarget(context, floor.target).catch(() => undefined);
  if (target) await intake.look(target.tip);
  const world = observe(context, floor, { held: intake.refusals });
  const actions = context.decide(floor, world, context.config, context.now());
  const holds = new Map<string, Hold>([
    ...intake.refusals,
    ...unsettledAudits(floor).map((each): [string, Hold] => [each.task, each]),
  ]);
  for (const action of actions) {
    const unit = world.busy.has(action.task) ? undefined : floor.open.get(action.task);
    const hold = unit && (action.kind === "HOLD" ? action : lastingTrouble(unit));
    if (hold) holds.set(action.task, hold);
  }

  const items = new Map<string, Omit<InboxItem, "blocks"> & { tasks: string[] }>();
  const add = (task: string | undefined, item: Omit<InboxItem, "blocks" | "tasks">) => {
    const key = `${item.reason}\n${item.command}`;
    if (!items.has(key)) items.set(key, { tasks: [], ...item });
    if (task) items.get(key)?.tasks.push(task);
  };
  const freeze = personsFreeze(floor, context.now());
  if (freeze)
    add(undefined, {
      reason: freezeHold(freeze).reason,
      command: freezeHold(freeze).fix,
      evidence: [],
      alternatives: [],
    });
  for (const { goal: id, commands } of floor.unmet ?? []) {
    const isLeft = floor.goals.some((goal) => goal.id === id && goal.status === "active");
    if (!isLeft || [...floor.open.values()].some(({ goal }) => goal === id)) continue;
    add(undefined, {
      reason: `goal ${id} is not met`,
      evidence: commands.map((command) => `fails: ${command}`),
      command: 'flywheel drive --goal "WHAT IS STILL MISSING"',
      alternatives: [`flywheel goal check ${id}`, `flywheel goal set ${id} --status abandoned`],
    });
  }
  for (const [task, { reason, fix = "flywheel drive" }] of holds) {
    const unit = floor.open.get(task);
    const evidence = unit ? await evidenceOf(context, unit) : [];
    add(task, {
      reason: reason.replace(/^parked: /, ""),
      evidence,
      ...(unit ? settlingCommands(floor, unit, fix) : commandsIn(fix)),
    });
  }
  const behind = dependents(floor);
  const weight = ({ tasks, blocks }: InboxItem) => tasks.length + blocks.length;
  return [...items.values()]
    .map((item) => ({ ...item, blocks: behind(item.tasks) }))
    .sort((a, b) => weight(b) - weight(a));
}
