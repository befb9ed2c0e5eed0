import { hash } from "node:crypto";
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import type { AgentRun } from "@flywheel-factory/agents";
import { isHiddenGate } from "@flywheel-factory/brief/internal";
import type { Draft, Unit } from "@flywheel-factory/ledger";
import { changedPaths } from "@flywheel-factory/workcell";
import { readJson } from "../../basics/read-json.js";
import { replaceFile } from "../../basics/replace-file.js";
import { listed } from "../../record/listed.js";
import { editedSince } from "../briefs/factory-files.js";
import { lowDisk } from "../cells/disk.js";
import { baseOf, snapshotUnit } from "../cells/workplace.js";
import { gitWrites } from "../confinement/git-watch.js";
import { type Context, requireUnit } from "../context.js";
import { writeThread } from "../thread.js";
import { withBlame } from "./blame.js";
import { lastWordsOf, reportFields, responsesOf } from "./report/hand-off.js";
import { readReport } from "./report/read-report.js";
import { type Raised, refusedHostsOf } from "./signals.js";

/** Writes one of an attempt's files, and gives the fields by which an event names it. */
export function keepText({ layout }: Context, path: string, text: string) {
  replaceFile(path, text, { fsync: false });
  return { path: layout.recorded(path), sha256: hash("sha256", text) };
}

/** The gates that no command of the agent contains. Undefined when its adapter cannot see commands. */
function gatesUnrun(gates: readonly string[], commands: readonly string[] | undefined): string[] | undefined {
  const plain = (command: string) => command.replace(/\s+/g, " ").trim();
  const ran = commands?.map(plain);
  return (
    ran &&
    gates.flatMap((gate, index) =>
      isHiddenGate(gate) || ran.some((each) => each.includes(plain(gate))) ? [] : `${index + 1}`,
    )
  );
}

/** An agent's run that has ended, and is not on the record yet. */
export interface Ended {
  readonly run: AgentRun;
  readonly raised: readonly Raised[];
  readonly resumed?: boolean;
}

const endedPath = ({ layout }: Context, { id, attempt }: Unit) => layout.run(id, attempt?.id ?? "", "ended.json");

/** Keeps a run from being paid for again, if we die while its files are being snapshotted. */
export function noteEnd(context: Context, unit: Unit, ended: Ended): Ended {
  replaceFile(endedPath(context, unit), JSON.stringify(ended), { fsync: false });
  return ended;
}

/** The end of the unit's attempt, if a process that died had seen it. */
export const notedEnd = (context: Context, unit: Unit) => readJson<Ended>(endedPath(context, unit));

/** The one way in which an attempt ends, whatever ended it: a snapshot, then one batch of events. */
export async function finish(
  context: Context,
  unit: Unit,
  { run: told, raised, resumed }: Ended,
  record: (run: AgentRun, events: readonly Draft[]) => Promise<unknown>,
): Promise<Draft<"finished">> {
  const { id: task } = unit;
  const { id: attempt = "", workdir = "" } = unit.attempt ?? {};
  const signals = [
    ...(await gitWrites(context, unit)),
    ...raised.map((each) => ({ task, kind: "signal" as const, attempt, ...each })),
  ];
  // A snapshot would copy whatever filled the disk into git, and fill the rest. The files stay where they are.
  const kept = told.cause === "disk" && lowDisk(context) ? undefined : await snapshotUnit(context, unit);
  const wrote = kept ? await changedPaths(context.repo, unit.snapshot ?? baseOf(unit), kept.commit) : [];
  const diedBefore = unit.rework?.causes.includes("unclean");
  const run = withBlame(told, { resumed, wrote: wrote.length > 0, diedBefore });
  const file = (ending: string, text: string) => keepText(context, context.layout.run(task, attempt, ending), text);

  const said = await readReport(run.report, resolve(context.layout.root, workdir));
  // The summary is the last thing that a worker writes, so what went wrong after it took nothing from the work.
  const reported = (run.reason === "error" && !run.cause && said.summary !== undefined) || undefined;
  const events: Draft[] = [];
  if (run.plan) events.push({ task, kind: "worker_plan", attempt, ...file("plan.md", run.plan) });
  // Even silence is a report, where it takes back an earlier NOT DONE.
  if (reported || (run.reason === "stop" && (run.report || unit.handoff))) {
    const fields = reportFields(unit, said, wrote.length > 0);
    events.push(
      { task, kind: "report", attempt, ...file("report.md", run.report), ...fields },
      ...responsesOf(requireUnit(context, task), said),
    );
  } else if (run.report) file("partial.md", run.report);

  const { session, state, reason, note, steps, tokens, cost } = run;
  const cause = reason === "abandoned-job" && !unit.abandonedJob ? "job" : run.cause;
  const finished: Draft<"finished"> = {
    task,
    kind: "finished",
    attempt,
    model: unit.attempt?.model,
    ...{ session, state, reason, cause, note, steps, tokens, cost, reported },
    last_words: lastWordsOf(said),
    // An adapter that runs no process, such as sim, has no exit code of its own.
    rc: run.rc ?? (reason === "stop" ? 0 : undefined),
    reset_at: reason === "rate-limited" ? run.limit?.resetAt : undefined,
    wrote: listed(wrote),
    denied_writes: run.deniedWrites.length > 0 ? listed(run.deniedWrites) : undefined,
    refused_hosts: refusedHostsOf(run),
    factory_edits: editedSince(context, unit.attempt?.factory_files),
    commands: run.commands?.slice(0, 100).map((command) => command.slice(0, 300)),
    gates_unrun: gatesUnrun(unit.header.Gates, run.commands),
    ...kept,
  };
  await record(run, [...events, ...signals, finished]);
  writeThread(context, task);
  rmSync(endedPath(context, unit), { force: true });
  return finished;
}
