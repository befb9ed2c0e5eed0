import { endsImportedReview } from "../import/lines.js";
import { isCustom } from "./entry.js";
import { fieldsOf, number } from "./loose.js";
import type { Entry, Tokens } from "./types.js";

/** What one agent run spent. A part that is absent is unknown. */
export interface Usage {
  readonly cost?: number;
  readonly tokens?: Tokens;
}

function endsRun(entry: Entry): boolean {
  const { kind } = entry;
  if (kind !== "finished" && kind !== "lost" && kind !== "asked") return endsImportedReview(entry);
  const { cost, reason } = fieldsOf(entry);
  return !isCustom(entry) && (reason !== "start-failed" || priceIn(cost) !== undefined);
}

const priceIn = (value: unknown) => (typeof value === "number" && value >= 0 ? value : undefined);

function tokensIn(value: unknown): Tokens | undefined {
  if (!value || typeof value !== "object") return undefined;
  const count = (name: keyof Tokens) => number(fieldsOf(value)[name]) ?? 0;
  return {
    input: count("input"),
    output: count("output"),
    reasoning: count("reasoning"),
    cache_read: count("cache_read"),
    cache_write: count("cache_write"),
  };
}

/** What a run spent, if the line is the end of an agent's run in any role. */
export function usageIn(entry: Entry): Usage | undefined {
  const { cost, tokens } = fieldsOf(entry);
  return endsRun(entry) ? { cost: priceIn(cost), tokens: tokensIn(tokens) } : undefined;
}
