import { troubleOf } from "@flywheel-factory/controller";
import { findUnsaved, MOST_KEPT_BYTES, stampGivens } from "@flywheel-factory/controller/internal";
import { snapshot, treeOf } from "@flywheel-factory/workcell";
import { keepFiles, readLooseFiles, repeatDuring } from "@flywheel-factory/workcell/internal";
import type { AgentWork } from "../wire/job.js";
import { pack, unpack } from "../wire/parcel.js";
import { refuseSecrets } from "../wire/secrets.js";
import type { JobHere } from "./job-here.js";

/** Sends a worker's files back at every checkpoint while `run` lasts, and once more at its end. */
export async function sendingFiles<T>(
  { node, job, link }: JobHere<AgentWork>,
  owner: string,
  dir: string,
  run: () => Promise<T>,
): Promise<T> {
  const { id, work } = job;
  const { repo, cells, trees, names } = node;
  const search = { dir, owns: work.owns, recipe: work.recipe };
  const givens = await stampGivens(repo, { ...search, commit: work.commit });
  unpack(dir, work.unsaved);
  // Each builds on the one before, so the ref's newest commit brings any that the controller is still to read.
  let parent = work.commit;
  async function send({ commit, tree }: { commit: string; tree: string }): Promise<void> {
    if (link.isDismissed() || tree === (await treeOf(repo, parent))) return;
    await refuseSecrets(repo, job, parent, commit);
    await trees.push({ [names.ref(id, "files")]: commit });
    link.post({ kind: "files", commit });
    parent = commit;
  }

  const leaveOut = work.recipe?.state?.map(({ path }) => path);
  const checkpoint = () => snapshot(repo, { dir, parent, message: `${owner}, still running`, leaveOut }).then(send);
  const result = await repeatDuring(work.checkpointMs, checkpoint, run);
  const ref = `refs/flywheel/nodes/${node.name}/files`;
  const last = await cells.snapshot(owner, { parent, message: owner });
  const unsaved = (await findUnsaved(repo, { ...search, ...last, givens })).map(({ path }) => path);
  try {
    // Packed first: if these cannot travel, the rest must not arrive as if it were whole.
    const files = pack(dir, unsaved);
    await send(last);
    if (files.length + work.unsaved.length > 0) link.post({ kind: "unsaved", files });
  } catch (error) {
    await repo.git(["update-ref", `${ref}/${owner}`, last.commit]);
    const rest = await keepFiles(repo, `${ref}/${owner}-unsaved-`, readLooseFiles(dir, unsaved, MOST_KEPT_BYTES).files);
    const places = [`${ref}/${owner}`, rest].filter(Boolean).join(" and ");
    throw Object.assign(error as Error, { message: `${troubleOf(error).message}; the files are kept at ${places}` });
  }
  return result;
}
