import { setTimeout } from "node:timers/promises";
import type { Project } from "@flywheel-factory/forge";
import { openRemote, type Remote } from "@flywheel-factory/landing/internal";
import type { Draft, Unit } from "@flywheel-factory/ledger";
import { FactoryError } from "../../basics/error.js";
import { unitBranch } from "../../basics/layout.js";
import { durationMs } from "../../config/schema.js";
import type { Context } from "../../run/context.js";
import { openProject } from "../../run/forge/open-project.js";
import { type Speakers, speakersOf } from "../../run/forge/speakers.js";
import { inTurn } from "../../run/in-turn.js";
import type { ShipOptions } from "./options.js";

/** The two ways to the other side: git for the branches, and the forge for the pull request. */
export interface Connection {
  readonly context: Context;
  readonly options: ShipOptions;
  readonly project: Project;
  readonly speakers: Speakers;
  /** It has the branch to merge into. */
  readonly remote: Remote;
  /** It is pushed to: the same, or a fork. */
  readonly outlet: Remote;
}

/** One pull request's way from `source` into `branch`. `task` is empty for a whole branch. */
export interface Delivery extends Connection, Pick<Draft<"shipped">, "task" | "attempt" | "source" | "branch"> {}

export async function connect(context: Context, options: ShipOptions): Promise<Connection> {
  const { repo, config } = context;
  const { remote: base = config.ship.remote, fork = config.ship.fork } = options;
  async function open(name: string): Promise<Remote> {
    if ((await repo.tryGit(["remote", "get-url", "--", name])).code === 0) return openRemote(repo, name, options);
    throw new FactoryError("environment", `there is no remote named ${name}`, "git remote add, or name another");
  }
  const remote = await open(base);
  const outlet = fork === undefined ? remote : await open(fork);
  const project = await openProject(context, options);
  return { context, options, project, speakers: speakersOf(project), remote, outlet };
}

export const deliveryOf = (connection: Connection, { id: task, attempt }: Unit, branch: string): Delivery => ({
  ...connection,
  ...{ task, attempt: attempt?.id, source: unitBranch(task), branch },
});

/** The pause between two polls, which never outlasts the wait itself. */
export function pauseBefore(deadline: number, { context, options }: Connection): Promise<void> {
  const { pollMs = durationMs(context.config.ship.poll), signal } = options;
  return setTimeout(Math.max(0, Math.min(pollMs, deadline - Date.now())), undefined, { signal });
}

export const timeoutMsOf = ({ context, options }: Connection): number =>
  options.ciTimeoutMs ?? durationMs(context.config.ship.ci_timeout);

type Step = Draft<"shipped">;
type Facts = Partial<Pick<Step, "result" | "from" | "commit" | "pr" | "units" | "readings" | "words" | "note">>;

export const step = ({ task, attempt, source, branch }: Delivery, name: Step["step"], facts: Facts = {}): Step => ({
  task,
  kind: "shipped",
  step: name,
  result: "ok",
  attempt,
  source,
  branch,
  ...facts,
});

export const recordStep = (delivery: Delivery, name: Step["step"], facts?: Facts) =>
  delivery.context.record([step(delivery, name, facts)]);

/** Shipments take turns, since each merge would make the checks of the others void. */
export function inShippingTurn<T>(
  { layout }: Context,
  { signal, onWait }: ShipOptions,
  work: () => Promise<T>,
): Promise<T> {
  const onQueued = () => onWait?.("something else is being shipped; this starts when that ends");
  return inTurn(layout.lock("shipping"), { signal, onQueued }, work);
}

/** The trailer that says what made a commit, unless that is switched off. */
export function signatureOf({ context, options }: Connection, what: string): Record<string, string> {
  const maker = ["flywheel", options.version].filter(Boolean).join(" ");
  return (options.signature ?? context.config.ship.signature) ? { "Shipped-by": `${maker} (${what})` } : {};
}
