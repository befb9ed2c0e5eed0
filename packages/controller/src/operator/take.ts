import { isInFlight, type Unit } from "@flywheel-factory/ledger";
import { changedPaths } from "@flywheel-factory/workcell";
import { quote } from "shell-quote";
import { refused } from "../basics/error.js";
import { checkpointRef } from "../basics/layout.js";
import { listed, omitted } from "../record/listed.js";
import type { Signature } from "../record/signature.js";
import { atStation, requireOpen } from "../run/at-station.js";
import { baseOf, claimCell } from "../run/cells/workplace.js";
import { type Context, requireUnit } from "../run/context.js";
import { inTurn } from "../run/in-turn.js";
import { markLost } from "../run/mark-lost.js";
import { keepUnsaved } from "../run/unsaved/keep.js";
import { command } from "../schedule/waits/hold.js";
import { describeWait, refusalFor } from "../schedule/waits/table.js";
import { proposalWait } from "../schedule/waits/wait-of.js";
import type { StopOptions } from "./stop.js";

/** A unit's cell, and the command that opens its agent's session there, if it has one. */
export interface Taken {
  readonly task: string;
  readonly path: string;
  readonly command?: string;
  /** The command that hands it back. */
  readonly next: string;
}

function requireCell(unit: Unit): void {
  requireOpen(unit);
  const proposal = proposalWait(unit);
  if (proposal) throw refusalFor("proposal", proposal, unit.id);
  if (!unit.attempt)
    throw refused("base", `${unit.id} has not run yet, so it has no cell`, `flywheel run ${unit.id} --worktree`);
  if (!unit.attempt.inPlace) return;
  const next = command(isInFlight(unit) ? "stop" : "explain", unit.id);
  throw refused("workdir", `${unit.id} is in your own checkout already`, next.line);
}

/** Stops a unit's agent, and gives its cell to a person. Nothing is started on it until it is handed back. */
export async function take(context: Context, task: string, options: StopOptions = {}): Promise<Taken> {
  const { session = "lead", note, signal } = options;
  await context.record(() => {
    const unit = requireUnit(context, task);
    requireCell(unit);
    if (unit.landing || unit.shipping)
      throw refused("in-flight", `${task} is in the middle of landing`, "flywheel drive");
    return unit.stopped?.taken ? [] : [{ task, kind: "stopped", taken: true, session, note }];
  });
  return inTurn(context.layout.lease(task), { signal }, async () => {
    await markLost(context, task);
    const unit = requireUnit(context, task);
    const { path } = await claimCell(context, task, unit.snapshot ?? baseOf(unit));
    const { adapter, session: agents } = unit.attempt ?? {};
    const words = agents && context.adapters.find(({ name }) => name === adapter)?.openSession?.(agents.id, path);
    const opening = words && `${quote(["cd", path])} && ${quote([...words])}`;
    return { task, path, command: opening, next: describeWait({ kind: "taken", session }, task).fix };
  });
}

/** Records what the person has changed as theirs. It is then measured like any other work. */
export function handBack(context: Context, task: string, { session, note }: Signature = {}) {
  return atStation(context, task, async (unit) => {
    requireCell(unit);
    if (!unit.stopped?.taken) throw refused("person", `nobody has taken ${task}`, `flywheel take ${task}`);
    const attempt = unit.attempt?.id ?? "";
    const from = unit.left ?? unit.snapshot ?? baseOf(unit);
    await claimCell(context, task, from);
    const ref = checkpointRef(task, "by-hand");
    const taken = await context.cells.snapshot(task, { parent: baseOf(unit), message: `${task} by hand`, ref });
    const { commit } = taken;
    const paths = await changedPaths(context.repo, from, commit);
    const event = {
      task,
      kind: "handed_back",
      attempt,
      session: session ?? unit.stopped.session,
      from,
      commit,
      paths: listed(paths),
      paths_omitted: omitted(paths),
      unsaved: await keepUnsaved(context, unit, taken),
      note,
    } as const;
    await context.record([event]);
    return event;
  });
}
