import type { AgentRun, RunAgentOptions } from "@flywheel-factory/agents";
import { type Draft, type Floor, type Header, isClosed, type Unit } from "@flywheel-factory/ledger";
import { FactoryError, refused } from "../../basics/error.js";
import { atCeiling } from "../../schedule/limits/ceiling.js";
import { pausesAfter } from "../../schedule/limits/pauses.js";
import { type Assignment, type Outlook, type Unavailable, workerOf } from "../../schedule/routing/assign.js";
import { refusalFor } from "../../schedule/waits/table.js";
import { personsStop } from "../../schedule/waits/wait-of.js";
import { type Confinement, confine } from "../confinement/confine.js";
import { type Terms, termsOf } from "../confinement/terms.js";
import { type Context, requireUnit } from "../context.js";
import type { AgentTask } from "../executor.js";
import { refuseIfFrozen } from "../freeze.js";
import { keepLogsPrivate } from "../private-logs.js";
import { type Hire, hire, priceOf, requireAgent, timeoutsOf } from "../staff.js";
import { untilHalted } from "./halt.js";
import { openMeter, recordDeadRoles } from "./meter.js";

export const outlookOf = ({ ledger, config, now }: Context, floor = ledger.floor()): Outlook => ({
  floor,
  config,
  now: now(),
});

export const refusalOf = ({ rule, reason, fix = "flywheel status", until }: Unavailable) =>
  new FactoryError("refused", reason, fix, rule, until);

/** How a station's agent is stopped, and whom it tells what it is doing. */
export type Oversight = Pick<RunAgentOptions, "signal" | "onActivity">;

type AgentRequest = Pick<RunAgentOptions, "prompt" | "dir" | "streamPath" | "errorPath"> & Partial<AgentTask>;

/** One agent's turn at work, in any role. */
export interface ReadyAgent extends Hire {
  readonly confinement: Confinement;
  /** Runs the agent under its watchdogs and the caps. What comes back has its secrets masked. */
  run(request: AgentRequest): Promise<AgentRun>;
  /** Records the events that tell of its end, with what that says about its model. */
  record(run: AgentRun, events: readonly Draft[]): Promise<void>;
}

interface AgentOrder {
  readonly role: RunAgentOptions["role"];
  readonly assignment: Assignment | Unavailable;
  readonly unit?: Unit;
  /** A worker's, with what a correction has added. */
  readonly header?: Header;
  /** No other live run has this name. */
  readonly name: string;
}

/** Only a worker runs the unit's code, so only a worker gets what that needs. */
const termsFor = ({ unit, header }: AgentOrder): Terms => ({ ...termsOf(unit?.header), variables: header?.NeedsEnv });

/** Parks a unit that has had all its runs, and refuses it another. */
async function requireRunsLeft(context: Context, task: string, role: AgentOrder["role"]): Promise<void> {
  const unit = requireUnit(context, task);
  const reason = !isClosed(unit) && atCeiling(unit, context.config, role);
  if (!reason) return;
  const isJudging = role !== "worker" && (unit.status === "finished" || unit.status === "passed");
  // The seats of a panel come here side by side.
  await context.record((floor) =>
    floor.unit(task)?.status === "blocked"
      ? []
      : [{ task, kind: "blocked", reason, role: isJudging ? role : undefined }],
  );
  throw refused("runs", reason, `flywheel retry ${task}`);
}

/** Gives `work` an agent that can start, with money to spend. Workers and every other role come through here. */
export async function withAgent<T>(
  context: Context,
  order: AgentOrder,
  work: (agent: ReadyAgent) => Promise<T>,
): Promise<T> {
  const { config, layout, executor, mask } = context;
  const { role, assignment, unit, name } = order;
  refuseIfFrozen(context);
  if (unit) await requireRunsLeft(context, unit.id, role);
  if ("rule" in assignment) throw refusalOf(assignment);
  const stop = unit && personsStop(requireUnit(context, unit.id));
  if (stop) throw refusalFor("stopped", stop, unit.id);
  const hired = hire(context, assignment.worker, assignment.model);
  const { worker, adapter, model, options } = hired;
  await requireAgent(context, hired);
  keepLogsPrivate(layout);
  const confinement = confine(context, termsFor(order), { role, adapter, model, options });

  const price = priceOf(config, model);
  await recordDeadRoles(context);
  const meter = openMeter(context, {
    name,
    unit,
    worker: unit && role !== "worker" ? workerOf(config, unit) : worker,
    asking: role === "worker" ? undefined : { task: unit?.id ?? "", role, adapter: adapter.name, model },
    priced: price !== undefined && adapter.capabilities.liveUsage,
  });

  async function run({ env = confinement.env, onActivity, ...request }: AgentRequest): Promise<AgentRun> {
    const result = await untilHalted(context, unit?.id, request.signal, (signal) =>
      executor.runAgent({
        ...{ role, adapter, model, options, price, root: layout.root, sandbox: confinement.sandbox },
        cell: role === "worker" ? undefined : {},
        ...meter.watch,
        ...request,
        signal,
        env: { ...env, FLYWHEEL_TASK: unit?.id, FLYWHEEL_MODEL: model ?? "" },
        ...timeoutsOf(worker, request.startTimeoutMs),
        onActivity: onActivity && ((line) => onActivity(mask(line))),
      }),
    );
    const { report, plan, commands, denied } = result;
    return {
      ...result,
      // A role's answer may hold briefs, which must stay as written. Its prose is masked as it is recorded.
      report: role === "worker" ? mask(report) : report,
      plan: plan && mask(plan),
      commands: commands?.map(mask),
      denied: denied.map(mask),
    };
  }

  async function record(run: AgentRun, events: readonly Draft[]): Promise<void> {
    const wrote = events.some((event) => event.kind === "finished" && event.wrote.length > 0);
    await context.record((floor: Floor) => {
      // Under the ledger's lock, so that other runs count this one's cost once.
      meter.close();
      return [...events, ...pausesAfter(floor, config, context.now(), hired, { ...run, task: unit?.id ?? "", wrote })];
    });
  }

  try {
    return await work({ ...hired, confinement, run, record });
  } finally {
    meter.close();
  }
}
