import { ownership } from "@flywheel-factory/brief";
import { readChange, yardsticksIn } from "@flywheel-factory/gauges/internal";
import type { Draft, Unit } from "@flywheel-factory/ledger";
import { baseOf } from "../../run/cells/workplace.js";
import type { Context } from "../../run/context.js";
import { checkTheChange } from "./checks.js";
import { checkProof } from "./proof.js";
import { trialsOf } from "./trial.js";
import { checkYardsticks, yardstickScope } from "./yardsticks.js";

/** What is found out about a tree whose gates pass. */
export type Scrutiny = Draft<"yardsticks_checked" | "proof_checked" | "change_checked">;

/** Asks what a pass is worth: whether the gates still mean what they did, test the work, and show a fix to fix anything. */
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
  const trials = trialsOf(context, unit, commit, signal);
  const work = { tree, commit, readings };
  if (!base) return [await checkProof(context, unit, work, trials)].filter((event) => event !== undefined);

  const question = { base, commit, shared: context.config.owns.shared, ...yardstickScope(context, unit) };
  const isOwn = reducedFrom ? ownership(unit.header.Owns) : (path: string) => !Object.hasOwn(attributed, path);
  const whole = await readChange(context.repo, question);
  const yardsticks = await yardsticksIn(whole);
  const change = { ...whole, files: whole.files.filter(({ path }) => isOwn(path)) };
  // Its children's work was checked as theirs, against their own reasons.
  const ownChange = reducedFrom ? await readChange(context.repo, { ...question, base: baseOf(unit) }) : change;
  const bent = await checkYardsticks(context, unit, { ...work, changes: yardsticks, isOwn }, trials);
  const isRetested = (path: string) =>
    ownership(unit.header.Retests ?? [])(path) || (bent?.objections.some((each) => each.path === path) ?? false);
  return [
    bent,
    await checkProof(context, unit, { ...work, compared: { change, yardsticks } }, trials),
    await checkTheChange(context, unit, { tree, commit, change: ownChange, isRetested }, trials),
  ].filter((event) => event !== undefined);
}
