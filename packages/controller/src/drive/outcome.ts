import { isParked, type Position, type Spend, type Status, type Unit } from "@flywheel-factory/ledger";
import { awaitsApproval, unmeasurable } from "@flywheel-factory/ledger/internal";
import { quote } from "shell-quote";
import type { Context } from "../context.js";
import type { Action, Hold } from "../decide/actions.js";
import { type Offer, offersOf } from "../learnings/offers.js";
import type { GoalCheck } from "../planning/acceptance.js";
import { personsFreeze } from "../record/freeze.js";
import type { Target } from "../target.js";
import { unsettledAudits } from "../views/audit-holds.js";
import { type Flake, flakesSince } from "./flakes.js";

/** A unit, or a brief, that is not on the branch, and why. */
export interface NotLanded extends Hold {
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
  readonly onto: string | undefined;
  readonly ships: boolean;
  readonly interrupted: boolean;
  /** Where the ledger ended when the drive began. */
  readonly since: Position;
  /** Every unit that was open at some time during the drive. */
  readonly seen: ReadonlySet<string>;
  readonly actions: readonly Action[];
  readonly held: ReadonlyMap<string, Hold>;
  readonly spend: Spend;
}

export function outcomeOf({ ledger, cells, now }: Context, ending: Ending): Outcome {
  const { target, interrupted, seen, actions, held, spend } = ending;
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
    ...[...held].flatMap(([task, hold]) => (floor.unit(task) ? [] : { task, status: "refused" as const, ...hold })),
  ];
  return {
    branch: target.branch,
    interrupted,
    landed,
    notLanded,
    flaky: flakesSince(ledger, ending.since),
    offers: offersOf(floor, seen),
    spend,
    // Neither a retry nor another drive moves an imported unit.
    next: [...floor.open.values()].some(
      ({ header }) => personsFreeze(floor, now()) || header.Needs.some((id) => floor.unit(id)?.status === "withdrawn"),
    )
      ? "flywheel inbox"
      : nextCommand(
          ending,
          landed.length > 0,
          [...floor.open.values()].filter(({ imported }) => !imported),
          notLanded.some(({ status }) => status === "refused"),
          unsettledAudits(floor)[0]?.task,
        ),
  };
}

/** Without its --onto and --ship, the next drive would land the rest on another branch. */
const driveAgain = (onto: string | undefined, ships: boolean) =>
  quote(["flywheel", "drive", ...(onto === undefined ? [] : ["--onto", onto]), ...(ships ? ["--ship"] : [])]);

type Aftermath = Pick<Ending, "onto" | "ships" | "interrupted"> & { readonly goals: readonly GoalCheck[] };

/** The line's outcome, with what came before and after it: the planner's cost, and the goals' acceptance. */
export function concluded(outcome: Outcome, { onto, ships, interrupted, goals }: Aftermath, spend: Spend): Outcome {
  if (interrupted) return { ...outcome, spend, interrupted, next: driveAgain(onto, ships) };
  const isShort = outcome.notLanded.length === 0 && goals.some(({ met }) => !met);
  return {
    ...outcome,
    spend,
    next: isShort ? `${driveAgain(onto, ships)} --goal "WHAT IS STILL MISSING"` : outcome.next,
  };
}

function nextCommand(
  { target, onto, ships, interrupted }: Ending,
  anyLanded: boolean,
  left: readonly Unit[],
  anyRefused: boolean,
  nonconforming: string | undefined,
): string {
  const again = driveAgain(onto, ships);
  const stopped = left.filter(
    (unit) => (unit.status === "blocked" || unit.status === "rejected") && !isParked(unit) && !unit.question,
  );
  const parked = left.find(
    (unit) => isParked(unit) || unit.unapproved || unit.question || awaitsApproval(unit) || unit.stopped,
  );
  if (interrupted) return again;
  if (nonconforming && left.length > 0) return `flywheel audit ${nonconforming} --settle uphold && ${again}`;
  if (parked) return "flywheel inbox";
  if (stopped.length > 0) return `flywheel retry ${stopped.map(({ id }) => id).join(" ")} && ${again}`;
  if (left.length > 0 || anyRefused || !anyLanded) return again;
  return quote(["git", "log", "--stat", `${target.tip.slice(0, 12)}..${target.branch}`]);
}
