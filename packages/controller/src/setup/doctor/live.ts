import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type AgentRun, runAgent } from "@flywheel-factory/agents";
import { orNothing } from "@flywheel-factory/text";
import type { Worker } from "../../config/schema.js";
import { renderPrompt } from "../../run/agent/render-prompt.js";
import { withSpareCell } from "../../run/cells/spare-cell.js";
import { confine } from "../../run/confinement/confine.js";
import type { Context } from "../../run/context.js";
import { keepLogsPrivate } from "../../run/private-logs.js";
import { type Hire, hire, priceOf, requireAgent, timeoutsOf } from "../../run/staff.js";
import { trialPoint } from "../../stations/dispatch/place.js";
import type { Finding } from "./check.js";

/** In dollars. It is many times what three small tool calls cost, and stops a model that wanders off. */
const MOST_COST = 1;

const FILES = {
  given: "flywheel-check-given.txt",
  written: "flywheel-check-written.txt",
  script: "flywheel-check.sh",
  ran: "flywheel-check-ran.txt",
};

/** Sets the three tasks in `dir`, and returns what tells which were not done. The agent's report counts for nothing. */
function setTasks(dir: string): () => string[] {
  const word = randomUUID().slice(0, 8);
  const at = (name: keyof typeof FILES) => join(dir, FILES[name]);
  writeFileSync(at("given"), `${word}\n`);
  writeFileSync(at("script"), `: > ${FILES.ran}\n`);
  return () => {
    const written = orNothing(() => readFileSync(at("written"), "utf8"));
    const undone = [
      written === undefined && "write a file",
      !written?.includes(word) && "show that it read a file",
      !existsSync(at("ran")) && "run a command",
    ];
    for (const name of Object.values(FILES)) rmSync(join(dir, name), { force: true, recursive: true });
    return undone.filter((task) => task !== false);
  };
}

async function runCheck(context: Context, hired: Hire, logs: string, signal?: AbortSignal) {
  const { worker, adapter, model, options } = hired;
  const occupant = { role: "worker", adapter, model, options } as const;
  const { env, sandbox } = confine(context, {}, occupant);
  const timeouts = timeoutsOf(worker);
  const overBudget = new AbortController();
  // No unit's id has a plus in it.
  const name = `doctor+${process.pid}`;
  return withSpareCell(context, name, await trialPoint(context), async (dir, lease) => {
    const undone = setTasks(dir);
    // Not through the executor, since it is this machine that is being examined.
    const run = await runAgent({
      ...{ ...occupant, ...timeouts, runTimeoutMs: timeouts.stallTimeoutMs, signal, holds: [lease] },
      ...{ dir, root: context.layout.root, sandbox, env: { ...env, FLYWHEEL_MODEL: model ?? "" } },
      ...{ streamPath: join(logs, "stream.jsonl"), errorPath: join(logs, "stderr.log") },
      ...{ price: priceOf(context.config, model), maxCost: MOST_COST, overBudget: overBudget.signal },
      prompt: renderPrompt(context, "live-check", FILES),
      onUsage: ({ cost = 0 }) => cost >= MOST_COST && overBudget.abort(`it had spent $${MOST_COST}`),
    });
    return { run, undone: undone() };
  });
}

function describeCost({ cost, tokens }: AgentRun): string {
  const counted = tokens ? `, for ${Object.values(tokens).reduce((a, b) => a + b)} tokens` : "";
  return `cost: ${cost === undefined ? "unknown" : `$${cost.toFixed(4)}`}${counted}`;
}

/** Has a worker's agent read a file, write one and run a command, in a cell and the sandbox. That is a real, paid request. */
export async function tryLive(context: Context, worker: Worker, signal?: AbortSignal): Promise<Finding> {
  const { layout, mask } = context;
  const who = `worker ${worker.name}`;
  if (worker.adapter === "sim") return { status: "skip", detail: `${who} only plays a recording` };
  const hired = hire(context, worker.name, worker.model ?? worker.ladder[0] ?? worker.routing?.candidates[0]);
  await requireAgent(context, hired);
  keepLogsPrivate(layout);
  const logs = layout.evidence(".doctor", `${process.pid}-${worker.name}`);
  const { run, undone } = await runCheck(context, hired, logs, signal);
  signal?.throwIfAborted();

  const { cost, reason, note } = run;
  if (reason === "stop" && undone.length === 0) {
    rmSync(logs, { recursive: true, force: true });
    return { status: "ok", detail: `${who} read a file, wrote one and ran a command (${describeCost(run)})`, cost };
  }
  const what = reason === "stop" ? `did not ${undone.join(", or ")}` : `ended ${reason}: ${note}`;
  const refusals = [...run.denied, ...(run.refusedHosts ?? [])].map((each) => `refused: ${each}`);
  return {
    status: "fail",
    detail: mask(`${who} ${what} (${describeCost(run)}; output: ${layout.recorded(logs)})`),
    output: [...refusals, ...run.report.split("\n").filter(Boolean).slice(-5)].map(mask),
    fix:
      reason === "stop"
        ? "check that its model can call tools, and that no rule of yours forbids them"
        : "mend that, and run flywheel doctor --live again",
    cost,
  };
}
