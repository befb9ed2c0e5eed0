import type { Header } from "@flywheel-factory/ledger";
import { snapshot } from "@flywheel-factory/workcell";
import { durationMs } from "../../config/schema.js";
import type { Context } from "../../context.js";
import { checkpointRef, FACTORY_ENTRIES } from "../../layout.js";
import { recipeFor } from "../recipe.js";
import type { Place } from "./place.js";

interface Running {
  readonly task: string;
  readonly attempt: string;
  readonly header: Header;
}

/** Commits an attempt's files now and then while `work` runs, touching neither its HEAD nor its index. */
export async function withCheckpoints<T>(
  { repo, config }: Context,
  { task, attempt, header }: Running,
  { dir, base, cell }: Place,
  work: () => Promise<T>,
): Promise<T> {
  const every = config.limits.checkpoint_every;
  const carried = cell?.carried ?? recipeFor(config, header).state?.map(({ path }) => path) ?? [];
  const request = {
    ...{ dir, parent: base, ref: checkpointRef(task, attempt), message: `${task} ${attempt}, still running` },
    leaveOut: [...FACTORY_ENTRIES, ...carried],
  };
  let taking: Promise<unknown> | undefined;
  const take = () => {
    // One can fail, since the agent is changing the files. The next will do, or the attempt's own snapshot.
    taking ??= snapshot(repo, request)
      .catch(() => undefined)
      .finally(() => {
        taking = undefined;
      });
  };
  const timer = every === "0" ? undefined : setInterval(take, durationMs(every));
  try {
    return await work();
  } finally {
    clearInterval(timer);
    await taking;
  }
}
