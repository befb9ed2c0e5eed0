import { shortened } from "@flywheel-factory/text";
import type { Mask } from "../../record/secrets/mask.js";

const PROSE = new Set(["title", "reason", "text", "strength", "proof", "summary", "approach"]);
const LONGEST = 1000;

/** A value whose prose is masked and of a length to read. A report gets passed around, as a ledger does not. */
export function quotable<T>(value: T, mask: Mask, isProse = false): T {
  if (typeof value === "string" && isProse) return shortened(mask(value), LONGEST) as T;
  if (Array.isArray(value)) return value.map((item) => quotable(item, mask, isProse)) as T;
  if (!value || typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, quotable(field, mask, PROSE.has(key))]),
  ) as T;
}
