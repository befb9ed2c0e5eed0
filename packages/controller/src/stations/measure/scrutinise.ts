import { ownership } from "@flywheel-factory/brief";
import { findYardstickChanges } from "@flywheel-factory/gauges";
import type { Draft, Unit } from "@flywheel-factory/ledger";
import type { Context } from "../../run/context.js";
import { checkProof } from "./proof.js";
import { trialsOf } from "./trial.js";
import { checkYardsticks, yardstickScope } from "./yardsticks.js";

/** What is found out about a tree whose gates pass. */
export type Scrutiny = Draft<"yardsticks_checked" | "proof_checked">;

/** Asks what a pass is worth: whether the gates still mean what they did, and whether a fix fixes anything. */
export async function scrutinise(
  context: Context,
  unit: Unit,
  readings: readonly Draft<"validated">[],
  { tree, commit, attributed = {} }: Draft<"owns_checked">,
  signal?: AbortSignal,
): Promise<Scrutiny[]> {
  // Children could bend a yardstick that only their parent's gates use, so their work is scrutinised as the parent's.
  const reducedFrom = unit.course?.reducedFrom;
  const base = reducedFrom ?? unit.base;
  const trial = trialsOf(context, unit, signal);
  const changes = base
    ? await findYardstickChanges(context.repo, { base, commit, ...yardstickScope(context, unit) })
    : undefined;
  const isOwn = reducedFrom ? ownership(unit.header.Owns) : (path: string) => !Object.hasOwn(attributed, path);
  const yardsticks = changes && (await checkYardsticks(context, unit, { tree, commit, changes, isOwn }, trial));
  const proof = await checkProof(unit, { tree, commit, changes, readings }, trial);
  return [yardsticks, proof].filter((event) => event !== undefined);
}
