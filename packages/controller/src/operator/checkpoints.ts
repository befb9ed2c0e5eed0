import { someOf } from "@flywheel-factory/text";
import { changedPaths } from "@flywheel-factory/workcell";
import { FactoryError, refused } from "../basics/error.js";
import { CHECKPOINTS, checkpointRef } from "../basics/layout.js";
import { atStation, requireOpen } from "../run/at-station.js";
import { keepLeftovers } from "../run/cells/tidy.js";
import { baseOf, claimCell } from "../run/cells/workplace.js";
import { type Context, requireUnit } from "../run/context.js";
import { diffOf } from "../run/diff.js";
import { resetKeepingUnsaved } from "../run/unsaved/keep.js";

/** The files of one attempt, as they were when it ended or were last saved. */
export interface Checkpoint {
  readonly task: string;
  readonly attempt: string;
  readonly commit: string;
  /** The commit that its changes are counted from. */
  readonly base?: string;
  readonly at: string;
}

/** One unit's checkpoints or all, in the order in which the ledger has their attempts. */
export async function listCheckpoints(context: Context, task?: string): Promise<Checkpoint[]> {
  const prefix = task === undefined ? CHECKPOINTS : `${CHECKPOINTS}/${requireUnit(context, task).id}`;
  const format = "--format=%(refname:lstrip=3) %(objectname) %(committerdate:iso-strict) %(parent)";
  const lines = await context.repo.git(["for-each-ref", format, prefix]);
  const checkpoints = lines.split("\n").flatMap((line) => {
    const [name = "", commit = "", at = "", base] = line.split(" ");
    const [task, attempt] = name.split("/");
    return task && attempt && attempt !== "base" ? { task, attempt, commit, base: base || undefined, at } : [];
  });
  const floor = context.ledger.floor();
  const seqOf = ({ task, attempt }: Checkpoint) => {
    const order = floor.unit(task)?.order;
    return order?.work[attempt] ?? order?.planned ?? 0;
  };
  return checkpoints.sort((a, b) => seqOf(a) - seqOf(b));
}

/** By default that of the unit's latest attempt. */
async function requireCheckpoint(context: Context, task: string, attempt?: string): Promise<Checkpoint> {
  const all = await listCheckpoints(context, task);
  const wanted = attempt ?? requireUnit(context, task).attempt?.id;
  const found = all.find((each) => each.attempt === wanted) ?? (attempt ? undefined : all.at(-1));
  if (found) return found;
  const fix =
    all.length > 0 ? `it has ${all.map((each) => each.attempt).join(", ")}` : "a unit's checkpoints go when it lands";
  throw new FactoryError("not-found", `${task} has no checkpoint ${attempt ?? ""}`.trim(), fix);
}

export async function diffCheckpoint(context: Context, task: string, attempt?: string) {
  const checkpoint = await requireCheckpoint(context, task, attempt);
  const base = checkpoint.base ?? (await context.repo.git(["hash-object", "-t", "tree", "--stdin"]));
  return { ...checkpoint, diff: await diffOf(context, base, checkpoint.commit) };
}

/** Which checkpoint, and whether to override a refusal. */
export interface Choice {
  readonly attempt?: string;
  readonly force?: boolean;
}

/** Puts a checkpoint's files in the unit's cell, to be measured again. What was there is kept under `leftovers`. */
export function restoreCheckpoint(context: Context, task: string, { attempt, force }: Choice = {}) {
  return atStation(context, task, async (unit) => {
    requireOpen(unit);
    const checkpoint = await requireCheckpoint(context, task, attempt);
    const { commit, base = baseOf(unit) } = checkpoint;
    if (unit.attempt?.inPlace !== false) {
      throw refused("workdir", `${task} was built in your own checkout`, `git restore --source ${commit} -- PATH`);
    }
    const leftovers = await keepLeftovers(context, unit, unit.snapshot);
    if (leftovers && !force) {
      const edited = someOf(await changedPaths(context.repo, unit.snapshot, leftovers));
      throw refused(
        "worktree-dirty",
        `${edited} in the cell of ${task} changed after its last attempt`,
        `add --force; the edits stay at ${leftovers}`,
      );
    }
    await claimCell(context, task, commit);
    await resetKeepingUnsaved(context, unit, commit);
    const stacked_on = base === unit.base ? unit.stackedOn : undefined;
    await context.record([
      { task, kind: "rebased", base, commit, conflicts: [], stacked_on, restores: checkpoint.attempt },
    ]);
    return { ...checkpoint, leftovers };
  });
}

/** Deletes a checkpoint. The one that an open unit would go on from needs `force`. */
export function dropCheckpoint(context: Context, task: string, { attempt, force }: Choice = {}): Promise<Checkpoint> {
  return atStation(context, task, async (unit) => {
    const checkpoint = await requireCheckpoint(context, task, attempt);
    const isInUse =
      context.ledger.floor().open.has(task) && [unit.snapshot, unit.pass?.commit].includes(checkpoint.commit);
    if (isInUse && !force)
      throw refused(
        "checkpoint",
        `${checkpoint.attempt} holds the work of ${task}, which is open`,
        "withdraw the unit first, or add --force",
      );
    await context.repo.git(["update-ref", "-d", checkpointRef(task, checkpoint.attempt), checkpoint.commit]);
    return checkpoint;
  });
}
