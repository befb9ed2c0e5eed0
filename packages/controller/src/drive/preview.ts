import { checkNeeds } from "@flywheel-factory/brief";
import { ownedAmong } from "@flywheel-factory/brief/internal";
import type { Header } from "@flywheel-factory/ledger";
import { uncommittedPaths } from "@flywheel-factory/workcell";
import { ROLES, type StaffRole, seatOf } from "../config/roles.js";
import { misnamedBriefs } from "../run/briefs/brief-folder.js";
import { sandboxWarning } from "../run/confinement/sandbox.js";
import type { Context } from "../run/context.js";
import { namedBy } from "../run/gates/named-files.js";
import { type SharedGate, sharedGates } from "../run/gates/shared.js";
import { lostNeedsOn } from "../run/lost-need.js";
import { stepsNow } from "../run/next-steps.js";
import { hire } from "../run/staff.js";
import type { Target } from "../run/target.js";
import { workerOf } from "../schedule/routing/assign.js";
import { describeWait } from "../schedule/waits/table.js";
import { goalWaits } from "../schedule/waits/wait-of.js";
import type { Arrival } from "../stations/plan/intake.js";
import { panelOf } from "../stations/review/panel.js";

/** What a drive is about to do, before it spends anything. */
export interface Preview {
  readonly target: Target;
  readonly subject: string;
  /** The first worker, and any other that a unit is with. */
  readonly workers: readonly {
    readonly name: string;
    readonly adapter: string;
    readonly model?: string;
    readonly max_parallel: number;
    /** How many units it is to begin. */
    readonly starts: number;
    /** There is a cap in dollars, which cannot see what this worker spends. */
    readonly uncapped?: true;
  }[];
  /** The director and the guard, if they are on. */
  readonly roles: readonly { readonly role: string; readonly worker: string; readonly model?: string }[];
  /** Commits on the base that origin lacks. Absent when there is no origin. */
  readonly unpushed?: { readonly count: number; readonly newest: readonly string[] };
  /** The user's uncommitted files that a unit owns. Units do not see them, and do not land over them. */
  readonly uncommitted: readonly { readonly path: string; readonly task: string }[];
  /** Other uncommitted files that a gate or a worker's command names. A cell has only what is committed. */
  readonly unseen: readonly { readonly path: string; readonly command: string }[];
  /** Files in the briefs folder that are passed over for their names. */
  readonly misnamed: readonly string[];
  readonly units: readonly string[];
  /** In a dry run, the goal that the planner would be asked about. */
  readonly unplanned?: string;
  readonly sharedGates: readonly SharedGate[];
  /** Why there is no sandbox, if `auto` has found none. */
  readonly unconfined?: string;
  /** What keeps a brief or a unit from ever starting. */
  readonly problems: readonly { readonly task: string; readonly reason: string; readonly fix?: string }[];
  /** In a dry run, what else waits for a person. `task` is empty for a goal. */
  readonly waits?: Preview["problems"];
}

/** What a drive would leave where it is, apart from the `problems`. */
export async function waitsBesides(context: Context, problems: Preview["problems"]): Promise<Preview["problems"]> {
  const named = new Set(problems.map(({ task }) => task));
  return [
    ...(await stepsNow(context)).flatMap(({ kind, task, reason, fix }) =>
      kind === "HOLD" && !named.has(task) ? { task, reason, fix } : [],
    ),
    ...goalWaits(context.ledger.floor()).map((wait) => ({ task: "", ...describeWait(wait) })),
  ];
}

async function unpushed({ repo }: Context, tip: string): Promise<Preview["unpushed"]> {
  if (!(await repo.git(["for-each-ref", "--count=1", "refs/remotes/origin"]))) return undefined;
  const range = [tip, "--not", "--remotes=origin"];
  const count = Number(await repo.git(["rev-list", "--count", ...range]));
  const newest = await repo.git(["rev-list", "--max-count=5", "--no-commit-header", "--format=%h %s", ...range]);
  return { count, newest: newest.split("\n").filter(Boolean) };
}

function workersOf(context: Context, headers: ReadonlyMap<string, Header>): Preview["workers"] {
  const { config, allowance } = context;
  const floor = context.ledger.floor();
  const units = [...headers].map(([task, header]) => ({
    header,
    attempt: floor.unit(task)?.attempt,
    status: floor.unit(task)?.status,
  }));
  const isShared = allowance?.budget || config.limits.budget.wave_cost_usd;
  return config.workers.flatMap((worker, index) => {
    const { name, adapter, model, max_parallel, routing, ladder } = worker;
    const its = units.filter((unit) => workerOf(config, unit) === worker);
    if (index > 0 && its.length === 0) return [];
    const models = [...(routing?.candidates ?? [model ?? ladder[0] ?? ""]), ...ladder];
    const hasCost =
      hire(context, name).adapter.capabilities.cost ||
      worker.format === "claude" ||
      models.every((each) => Object.hasOwn(config.prices, each));
    const isCapped = isShared || (worker.unit_cost_usd ?? config.limits.unit_cost_usd);
    const starts = its.filter(({ status = "planned" }) => status === "planned").length;
    return { name, adapter, model, max_parallel, starts, uncapped: isCapped && !hasCost ? true : undefined };
  });
}

export function rolesOf({ config }: Context): Preview["roles"] {
  const roles = (Object.keys(ROLES) as StaffRole[]).filter((role) => ROLES[role].isInDrive?.(config));
  const panel = config.review.panel ? panelOf(config).map((seat) => ({ role: "reviewer", ...seat })) : [];
  const all = [...roles.map((role) => ({ role, ...seatOf(config, role) })), ...panel];
  const named = all.map(({ role, worker, model }) => ({ role, worker: worker.name, model }));
  return [...new Map(named.map((each) => [JSON.stringify(each), each])).values()];
}

/** The shell commands that will run in a cell. */
function commandsOf({ config }: Context, headers: ReadonlyMap<string, Header>): string[] {
  const all = [
    ...config.workers.map(({ command }) => command),
    config.worktree.setup,
    config.gates.prepare,
    ...config.integration.gates,
    ...[...headers.values()].flatMap(({ Gates }) => Gates),
  ];
  return [...new Set(all)].filter((command) => typeof command === "string");
}

export async function preview(context: Context, target: Target, arrivals: readonly Arrival[]): Promise<Preview> {
  const { repo, layout } = context;
  const floor = context.ledger.floor();
  const headers = new Map([...floor.open.values()].map(({ id, header }) => [id, header]));
  for (const { task, brief, refusal, built } of arrivals) {
    if (refusal || built) headers.delete(task);
    else if (brief) headers.set(task, brief.header);
  }
  const refusals = arrivals.flatMap(({ task, refusal }) => (refusal ? { task, ...refusal } : []));
  const needs = checkNeeds(
    new Map([...headers].map(([id, { Needs }]) => [id, Needs])),
    (id) =>
      floor.unit(id) !== undefined || arrivals.some(({ task, refusal, built }) => task === id && (refusal ?? built)),
  );
  const lostNeedOf = lostNeedsOn(context, target.tip);
  for (const [task, header] of headers) {
    const lost = !floor.unit(task)?.attempt && (await lostNeedOf({ header }));
    if (lost) refusals.push({ task, ...describeWait(lost, task) });
  }
  const dirty = await uncommittedPaths(repo, layout.root);
  const uncommitted = [...headers].flatMap(([task, { Owns }]) =>
    ownedAmong(Owns, dirty).map((path) => ({ path, task })),
  );
  const owned = new Set(uncommitted.map(({ path }) => path));
  const unowned = new Set(dirty.filter((path) => !owned.has(path)));
  return {
    target,
    subject: await repo.git(["rev-list", "--max-count=1", "--no-commit-header", "--format=%s", target.tip]),
    workers: workersOf(context, headers),
    roles: rolesOf(context),
    unpushed: await unpushed(context, target.tip),
    uncommitted: uncommitted.filter(({ task }) => !floor.unit(task)?.attempt?.inPlace),
    unseen: commandsOf(context, headers).flatMap((command) =>
      namedBy(command, unowned).map((path) => ({ path, command })),
    ),
    misnamed: misnamedBriefs(context),
    units: [...headers.keys()],
    sharedGates: sharedGates(headers),
    unconfined: sandboxWarning(context),
    problems: [...refusals, ...[...needs].map(([task, { message, fix }]) => ({ task, reason: message, fix }))],
  };
}
