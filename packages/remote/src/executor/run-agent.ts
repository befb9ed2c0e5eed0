import { addUsage } from "@flywheel-factory/adapters/usage";
import type { AgentRun } from "@flywheel-factory/agents";
import { type AgentTask, durationMs, troubleOf } from "@flywheel-factory/controller";
import type { AgentWork } from "../wire/job.js";
import type { Message, Said, Usage } from "../wire/message.js";
import { appendLog } from "./append-log.js";
import { delegate, lossLine, MOST_TRIES, tooManyLosses, variablesOf } from "./delegate.js";
import { type Mirror, openMirror } from "./mirror.js";
import { nodeWith } from "./node-with.js";
import type { Pool, WithPool } from "./pool.js";

/** What the tries of one run have come to so far. */
interface Account {
  lost: Usage;
  current: Usage;
  session?: Pick<AgentRun, "session" | "state">;
}

type Outcome = Pick<AgentRun, "reason" | "cause" | "note">;

/** A run of which no agent has given an account. */
const emptyRun = (outcome: Outcome): AgentRun => ({
  ...outcome,
  ...{ steps: 0, report: "", commands: undefined, deniedWrites: [], denied: [], strayed: { reads: [], writes: [] } },
});

/** The controller answers this with a fresh session, which gets the whole brief and starts from the snapshot. */
const SESSION_LOST: Outcome = { reason: "start-failed", cause: "session-lost", note: "no node has the session" };

function workOf(pool: Pool, task: AgentTask, mirror: Mirror, spent: Usage): AgentWork {
  const { role, prompt, model, options, resume, schema, price, env } = task;
  const { startTimeoutMs, stallTimeoutMs, toolStallTimeoutMs, runTimeoutMs } = task;
  const commit = mirror.commit();
  const { worktree, limits } = pool.site.config;
  const maxCost = task.maxCost === undefined ? undefined : task.maxCost - (spent.cost ?? 0);
  return {
    ...{ kind: "agent", commit, base: env.FLYWHEEL_BASE ?? commit, variables: variablesOf(pool, env) },
    adapter: task.adapter.name,
    recipe: task.cell?.recipe,
    owns: task.cell?.owns ?? [],
    unsaved: mirror.unsaved(),
    request: {
      ...{ role, prompt, model, options, resume, schema, price, maxCost },
      ...{ startTimeoutMs, stallTimeoutMs, toolStallTimeoutMs, runTimeoutMs },
    },
    setUpTimeoutMs: durationMs(worktree.setup_timeout),
    checkpointMs: limits.checkpoint_every === "0" ? undefined : durationMs(limits.checkpoint_every),
  };
}

function haltOf(
  { signal, overBudget, maxCost = Number.POSITIVE_INFINITY }: AgentTask,
  spent: Usage,
): Outcome | undefined {
  if (signal?.aborted) return { reason: "interrupted", note: "the run was interrupted" };
  if (overBudget?.aborted) return { reason: "capped", cause: "budget", note: String(overBudget.reason) };
  if ((spent.cost ?? 0) < maxCost) return undefined;
  return { reason: "capped", cause: "budget", note: "its budget was spent on a node that was lost" };
}

/** The stations read paths as the cell's here. */
function asIfHere({ run, dir }: Said<"ran">, task: AgentTask): AgentRun {
  const here = (text: string) => text.replaceAll(dir, () => task.dir);
  return { ...run, commands: run.commands, report: here(run.report), deniedWrites: run.deniedWrites.map(here) };
}

async function untilRun(pool: Pool, task: AgentTask, account: Account): Promise<AgentRun> {
  const mirror = await openMirror(pool.site.repo, task);
  const note = (line: string) => {
    appendLog(task.errorPath, `flywheel: ${line}\n`);
    task.onActivity?.(line);
  };
  appendLog(task.streamPath, "");

  async function hear(id: string, message: Message, node: string): Promise<void> {
    if (message.kind === "claim") note(`running on node ${node}`);
    if (message.kind === "transcript") task.onTranscript?.(message.text);
    if (message.kind === "activity") task.onActivity?.(message.line);
    if (message.kind === "log") {
      appendLog(message.name === "stream" ? task.streamPath : task.errorPath, Buffer.from(message.base64, "base64"));
    }
    if (message.kind === "usage") {
      account.current = message.usage;
      task.onUsage?.(addUsage(account.lost, account.current));
    }
    if (message.kind === "session") {
      const isFirst = !account.session;
      const session = { session: message.session, state: message.state };
      account.session = session;
      if (isFirst) await task.onSession?.(session);
    }
    if (message.kind === "files" && task.role === "worker") {
      await pool.trees.fetch(pool.names.ref(id, "files"));
      await mirror.moveTo(message.commit);
    }
    if (message.kind === "unsaved" && task.role === "worker") await mirror.replaceUnsaved(message.files);
  }

  for (let tries = 0; ; tries++) {
    const halt = haltOf(task, account.lost);
    if (halt) return emptyRun(halt);
    if (tries === MOST_TRIES) throw tooManyLosses();
    const wanted = task.resume && (await nodeWith(pool, task.resume.session, task.signal));
    if (task.resume && !wanted) return emptyRun(haltOf(task, account.lost) ?? SESSION_LOST);

    const { node, answer } = await delegate(pool, workOf(pool, task, mirror, account.lost), (id) => ({
      ...{ node: wanted, signal: task.signal, overBudget: task.overBudget },
      hear: (message, node) => hear(id, message, node),
    }));
    if (answer?.kind === "ran") {
      account.current = answer.run;
      return asIfHere(answer, task);
    }
    [account.lost, account.current] = [addUsage(account.lost, account.current), {}];
    if (haltOf(task, account.lost)) continue;
    note(lossLine(node));
    pool.notice(lossLine(node));
  }
}

/** Runs an agent on a node. Like a run here it never rejects, and its cost includes that of tries that were lost. */
export async function runAgentOnNode(withPool: WithPool, task: AgentTask): Promise<AgentRun> {
  const account: Account = { lost: {}, current: {} };
  const run = await withPool((pool) => untilRun(pool, task, account)).catch((error) => {
    const { message, fix } = troubleOf(error);
    return emptyRun({ reason: "start-failed", note: [message, fix].filter(Boolean).join("; ") });
  });
  return { ...account.session, ...run, ...addUsage(account.lost, account.current) };
}
