import { overlap, ownership } from "@flywheel-factory/brief";
import type { Config } from "../config/schema.js";

type Owns = readonly string[];

// `overlap` compiles each list once, so it must be handed the same array each time.
const unshared = new WeakMap<Config, { isShared(entry: string): boolean; lists: WeakMap<Owns, Owns> }>();

function withoutShared(config: Config, owns: Owns): Owns {
  const { shared } = config.owns;
  const known = unshared.get(config) ?? { isShared: ownership(shared), lists: new WeakMap() };
  const own = known.lists.get(owns) ?? owns.filter((entry) => !shared.includes(entry) && !known.isShared(entry));
  known.lists.set(owns, own);
  unshared.set(config, known);
  return own;
}

/** An entry by which two units' owns collide. What every unit may touch keeps none of them waiting. */
export const collision = (config: Config, a: Owns, b: Owns): string | undefined =>
  overlap(withoutShared(config, a), withoutShared(config, b));
