import { addTokens } from "@flywheel-factory/text";
import type { Usage } from "../contract/observation.js";

/** The sum of two usages. A part that neither knows stays unknown. */
export const addUsage = (a: Usage, b: Usage): Usage => ({
  tokens: addTokens(a.tokens, b.tokens),
  cost: a.cost === undefined ? b.cost : a.cost + (b.cost ?? 0),
});
