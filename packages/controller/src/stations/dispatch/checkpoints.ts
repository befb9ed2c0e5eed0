import type { Header } from "@flywheel-factory/ledger";
import { snapshot } from "@flywheel-factory/workcell";
import { repeatDuring } from "@flywheel-factory/workcell/internal";
import { checkpointRef, FACTORY_ENTRIES } from "../../basics/layout.js";
import { durationMs } from "../../config/schema.js";
import { recipeFor } from "../../run/cells/recipe.js";
import type { Context } from "../../run/context.js";
import type { Place } from "./place.js";

interface Running {
  readonly task: string;
  readonly attempt: string;
  readonly header: Header;
}

/** Commits an attempt's files now and then while `work` runs, touching neither its HEAD nor its index. */
export function withCheckpoints<T>(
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
  return repeatDuring(every === "0" ? undefined : durationMs(every), () => snapshot(repo, request), work);
}
