import {
  type Floor,
  type Goal,
  type Position,
  type Spend,
  type Status,
  type Unit,
  unmeasurable,
} from "@flywheel-factory/ledger";
import { quote } from "shell-quote";
import { spentSince } from "../record/totals.js";
import type { Context } from "../run/context.js";
import { heldOutside } from "../run/held-outside.js";
import { type Offer, offersOf } from "../run/learnings/offers.js";
import type { Target } from "../run/target.js";
import type { Action } from "../schedule/actions.js";
import { capsOn, isSpent } from "../schedule/limits/caps.js";
import { personsFreeze } from "../schedule/limits/freeze.js";
import { workerOf } from "../schedule/routing/assign.js";
import { command, type Hold } from "../schedule/waits/hold.js";
import { endingOf } from "../schedule/waits/table.js";
import { byHandWait, unsettledAudits, waitOf } from "../schedule/waits/wait-of.js";
import type { GoalCheck } from "../stations/plan/acceptance.js";
import { type Flake, flakesSince } from "./flakes.js";
import type { DriveOptions } from "./options.js";

/** A unit, or a brief, that is not on the branch, and why. */
export interface NotLanded extends Omit<Hold, "commands"> {
  readonly task: string;
  /** `refused` is a brief that never became a unit. */
  readonly status: Status | "refused";
  /** The output of its last failed gate. */
  readonly log?: string;
  /** The path of its cell, where its files are. */
  readonly cell?: string;
}

/** How a drive ended. */
export interface Outcome {
  readonly branch: string;
  readonly interrupted: boolean;
  /** In the order in which they landed. */
  readonly landed: readonly { readonly task: string; readonly commit: string; readonly title?: string }[];
  readonly notLanded: readonly NotLanded[];
  readonly flaky: readonly Flake[];
  /** Failures of this drive's units that have recurred, each with the command that makes a learning of it. */
  readonly offers: readonly Offer[];
  /** What this drive's agents cost. */
  readonly spend: Spend;
  /** The command to run now. */
  readonly next: string;
}

interface Ending {
  readonly target: Target;
  /** The command that carries on. */
  readonly again: string;
  readonly interrupted: boolean;
  /** Where the ledger ended when the drive began. */
  readonly since: Position;
  /** Every unit that was open at some time during the drive. */
  readonly seen: ReadonlySet<string>;
  readonly actions: readonly Action[];
  readonly held: ReadonlyMap<string, Hold>;
  readonly spentBefore: Spend;
}

export async function outcomeOf(context: Context, ending: Ending): Promise<Outcome> {
  const { ledger, cells, config, now } = context;
  const { target, interrupted, seen, actions, held, spentBefore } = ending;
  const floor = ledger.floor();
  const holds = new Map<string, Hold>(actions.map((action) => [action.task, action]));
  const explain = (unit: Unit): NotLanded => {
    const { id: task, status, rework, attempt } = unit;
    const { reason, fix } = held.get(task) ?? holds.get(task) ?? { reason: "the scheduler gave it nothing to do" };
    const cell = attempt && cells.find(task)?.path;
    return { task, status, reason, fix, log: (unmeasurable(unit) ?? rework?.failed[0])?.path, cell };
  };

  const landed = [...seen]
    .flatMap((task) => floor.unit(task) ?? [])
    .sort((a, b) => (a.order.landed ?? 0) - (b.order.landed ?? 0))
    .flatMap(({ id, landed, brief }) => (landed ? { task: id, commit: landed.commit, title: brief.title } : []));
  const notLanded = [
    ...[...floor.open.values()].map(explain),
    ...[...held].flatMap(([task, { reason, fix }]) =>
      floor.unit(task) ? [] : { task, status: "refused" as const, reason, fix },
    ),
  ];
  const setAside = [...held.keys()].flatMap((task) => floor.open.get(task) ?? []);
  const outside = await heldOutside(context, setAside);
  const isCapped = (unit: Unit) => capsOn(floor, config, now(), { unit, worker: workerOf(config, unit) }).some(isSpent);
  return {
    branch: target.branch,
    interrupted,
    landed,
    notLanded,
    flaky: flakesSince(ledger, ending.since),
    offers: offersOf(floor, seen),
    spend: spentSince(floor, spentBefore),
    next: nextCommand(ending, floor, {
      isHeld: outside.size > 0 || [...floor.open.values()].some(isCapped) || !!personsFreeze(floor, now()),
      isDone: landed.length > 0 && !notLanded.some(({ status }) => status === "refused"),
    }),
  };
}

/** Without these flags, the next drive would land the rest in another way, or spend without a cap. */
export function driveAgain({ onto, ship, issues, budget }: DriveOptions): string {
  const flag = (name: string, value?: string | number) => (value === undefined ? [] : [name, String(value)]);
  const way = issues === undefined && ship ? ["--ship"] : flag("--issues", issues);
  return quote(["flywheel", "drive", ...flag("--onto", onto), ...way, ...flag("--budget", budget)]);
}

type Aftermath = Pick<Ending, "again" | "interrupted"> & {
  readonly goals: readonly GoalCheck[];
  readonly waiting: readonly Goal[];
  readonly readsIssues: boolean;
};

/** The line's outcome, with what to run next if a goal is still open. */
export function concluded(outcome: Outcome, { again, interrupted, goals, waiting, readsIssues }: Aftermath): Outcome {
  if (interrupted) return { ...outcome, interrupted, next: again };
  if (waiting.some(({ question }) => question)) return { ...outcome, next: command("inbox").line };
  // Only a drive that reads the issue can plan it.
  const label = waiting.find(({ issue }) => issue)?.issue?.label;
  if (label && !readsIssues) return { ...outcome, next: driveAgain({ issues: label }) };
  const isShort = outcome.notLanded.length === 0 && goals.some(({ met }) => !met);
  return isShort ? { ...outcome, next: `${again} --goal "WHAT IS STILL MISSING"` } : outcome;
}

function nextCommand({ target, again, interrupted }: Ending, floor: Floor, { isHeld = false, isDone = false }): string {
  if (interrupted) return again;
  if (isHeld && floor.open.size > 0) return command("inbox").line;
  // Neither a retry nor another drive moves a stranded unit.
  const left = [...floor.open.values()].flatMap((unit) =>
    unit.stranded ? [] : { id: unit.id, wait: byHandWait(floor, unit) ?? waitOf(floor, unit) },
  );
  const [nonconforming] = unsettledAudits(floor).keys();
  if (nonconforming && left.length > 0) return `${command("audit", nonconforming, "--settle uphold").line} && ${again}`;
  const forPerson = left.filter(({ wait }) => endingOf(wait) === "person" && wait.kind !== "red-base");
  if (forPerson.length > 0 && forPerson.every(({ wait }) => wait.kind === "pull")) return `${again} --watch`;
  if (forPerson.some(({ wait }) => wait.kind !== "blocked")) return command("inbox").line;
  if (forPerson.length > 0) return `${command("retry", ...forPerson.map(({ id }) => id)).line} && ${again}`;
  if (left.length > 0 || !isDone) return again;
  return quote(["git", "log", "--stat", `${target.tip.slice(0, 12)}..${target.branch}`]);
}
