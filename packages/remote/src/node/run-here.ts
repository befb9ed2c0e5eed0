import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type AgentRun, runAgent } from "@flywheel-factory/agents";
import { FactoryError } from "@flywheel-factory/controller";
import {
  configuredPaths,
  confine,
  confineSetUp,
  lowDisk,
  runWhileRoom,
  termsIn,
  whileRoom,
} from "@flywheel-factory/controller/internal";
import { wantsQuiet } from "@flywheel-factory/gauges/internal";
import { type Cell, type Lock, waitForLock } from "@flywheel-factory/workcell";
import { type ReadyCell, readyCell } from "@flywheel-factory/workcell/internal";
import type { AgentWork } from "../wire/job.js";
import { type Message, messageSchema } from "../wire/message.js";
import { TICK_MS } from "../wire/pace.js";
import type { JobHere } from "./job-here.js";
import { disksFor, machineFor, withVariables } from "./node.js";
import { sendingFiles } from "./send-files.js";

const COMMAND_NOT_FOUND = 127;

type Here = JobHere<AgentWork>;

async function requireAdapter({ node, job }: Here) {
  const { model, options } = job.work.request;
  const adapter = node.adapters.find(({ name }) => name === job.work.adapter);
  if (!adapter) throw new FactoryError("agent", `it has no adapter "${job.work.adapter}"`, "install that plugin there");
  const probe = await adapter.probe({ model, options, root: node.repo.root, env: node.env });
  if (!probe.ok) throw new FactoryError("agent", probe.problem, probe.fix);
  return adapter;
}

async function setUp({ node, job, link, logDir }: Here, cell: Cell, lock: Lock): Promise<ReadyCell> {
  const { recipe, setUpTimeoutMs: timeoutMs, commit, base } = job.work;
  const { env, sandbox } = confineSetUp(machineFor(node, job), termsIn(job.work.variables));
  const shell = { env: withVariables(env, job), sandbox, timeoutMs, holds: [lock] };
  const ready = await whileRoom(disksFor(node, job), link.signal, async (signal) => {
    const ready = await readyCell({ repo: node.repo, cell, recipe, logDir, signal, ...shell });
    signal.throwIfAborted();
    return ready;
  });
  const failed = ready.steps.find(({ rc }) => rc !== 0);
  // Once a worker has run, a broken set-up may be the very thing that it must put right. A missing tool is not.
  if (!failed || (commit !== base && failed.rc !== COMMAND_NOT_FOUND)) return ready;
  const problem = `\`${failed.command}\` failed in the cell (rc=${failed.rc})`;
  throw new FactoryError("environment", problem, "its output is in the attempt's .err file");
}

/** The controller knows neither this machine's secrets nor its scratch folders. */
function forElsewhere({ node, job, mask }: Here, run: AgentRun, statePaths: readonly string[]): AgentRun {
  const scratch = [node.env.TMPDIR ?? tmpdir(), ...statePaths, ...configuredPaths(machineFor(node, job))];
  const isIn = (path: string) => (folder: string) => join(path, sep).startsWith(join(folder, sep));
  const isAstray = (path: string) => [node.repo.root, node.cellsHome].some(isIn(path)) || !scratch.some(isIn(path));
  const { report, note, plan, commands, denied, strayed } = run;
  return {
    ...{ ...run, report: mask(report), note: note && mask(note), plan: plan && mask(plan) },
    ...{ commands: commands?.map(mask), denied: denied.map(mask) },
    strayed: { reads: strayed.reads.filter(isAstray), writes: strayed.writes.filter(isAstray) },
  };
}

async function runInCell(here: Here, owner: string, cell: Cell, lock: Lock): Promise<AgentRun> {
  const { node, job, link, logDir, mask } = here;
  const { request } = job.work;
  const adapter = await requireAdapter(here);
  const low = lowDisk(disksFor(node, job));
  if (low) throw new FactoryError("environment", low.reason, low.fix ?? "");
  const isWorker = request.role === "worker";
  const ready = isWorker ? await setUp(here, cell, lock) : undefined;
  const { role, model, options } = request;
  const confined = confine(machineFor(node, job), termsIn(job.work.variables), { role, adapter, model, options });
  const { env, sandbox } = ready?.view(confined) ?? confined;
  const work = async () => {
    const run = await runWhileRoom(disksFor(node, job), link.signal, (signal) =>
      runAgent({
        ...{ ...request, adapter, sandbox, dir: cell.path, root: node.repo.root, holds: [lock] },
        ...{ streamPath: join(logDir, "stream"), errorPath: join(logDir, "error") },
        env: { ...withVariables(env, job), FLYWHEEL_SLOT: String(cell.slot) },
        signal,
        overBudget: link.overBudget.signal,
        onSession: (session) => link.post(messageSchema.parse({ kind: "session", ...session })),
        onTranscript: (text) => link.post({ kind: "transcript", text: mask(text) }),
        onActivity: (line) => link.post({ kind: "activity", line: mask(line) }),
        onUsage(usage) {
          link.post({ kind: "usage", usage });
          // The controller watches the budget, but cannot while the server is away.
          const isSpent = (usage.cost ?? 0) >= (request.maxCost ?? Number.POSITIVE_INFINITY);
          if (isSpent && node.client.status !== "ready")
            link.overBudget.abort("it has spent all that the budget had left for it");
        },
      }),
    );
    link.post({ kind: "usage", usage: { cost: run.cost, tokens: run.tokens } });
    return run;
  };
  const run = await (isWorker ? sendingFiles(here, owner, cell.path, work) : work());
  return forElsewhere(here, run, adapter.statePaths(env));
}

/** Runs an agent. A unit keeps its cell while it is in `keep`, since most agents resume only where they began. */
export async function runHere(here: Here, keep: readonly string[] = []): Promise<Message> {
  const { node, job, link } = here;
  const { cells, working } = node;
  const { commit, request, variables } = job.work;
  const unit = request.role === "worker" ? variables.FLYWHEEL_TASK : undefined;
  const owner = unit ?? `${request.role}+${job.id}`;
  // An earlier job of the unit may be winding down, if its controller died.
  const lock = await waitForLock(join(node.cellsHome, "owners", encodeURIComponent(owner)), link.signal);
  try {
    while (wantsQuiet(node.turnsDir)) await sleep(TICK_MS, undefined, { signal: link.signal });
    working.add(owner);
    const isFree = (other: string) => !working.has(other) && !keep.includes(other);
    const cell = await cells.claim({ owner, branch: `fw-${node.name}/${owner}`, commit, isFree });
    if (!cell.fresh) await cells.reset(owner, commit);
    const run = await runInCell(here, owner, cell, lock);
    if (run.reason === "interrupted" && !link.wasStopped()) return { kind: "left" };
    return messageSchema.parse({ kind: "ran", run, dir: cell.path });
  } finally {
    working.delete(owner);
    lock.release();
  }
}
