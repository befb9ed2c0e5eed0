import { inspect } from "node:util";
import { z } from "zod";
import type { Observation } from "../contract/observation.js";
import { seenOf, type Trial } from "./trial.js";
import { fail, pass, skip, type Verdict } from "./verdict.js";

const id = z.string().min(1);
const text = z.string().optional();
const flag = z.boolean().optional();
const count = z.int().min(0);

const FIELDS = {
  session: { session: id, state: z.json().optional() },
  opaque: {},
  step: {},
  text: { text: z.string(), continues: flag },
  tool: { id, name: z.string(), command: text, path: text, writes: flag },
  "tool-end": { id },
  job: { id, command: text },
  "job-end": { id },
  denied: { id, write: text },
  usage: {
    tokens: z
      .object({ input: count, output: count, reasoning: count, cache_read: count, cache_write: count })
      .partial()
      .optional(),
    cost: z.number().min(0).optional(),
  },
  limit: {
    resetAt: z.iso.datetime({ offset: true }).optional(),
    account: flag,
    used: z.number().min(0).max(1).optional(),
  },
  end: {
    reason: z.enum(["stop", "length", "error", "rate-limited", "capped", "start-failed", "abandoned-job"]),
    cause: z.enum(["auth", "provider", "session-lost"]).optional(),
    note: text,
  },
} satisfies Record<Observation["kind"], z.ZodRawShape>;

const schemas = new Map<unknown, z.ZodType>(Object.entries(FIELDS).map(([kind, shape]) => [kind, z.object(shape)]));

function faultOf(seen: unknown): string | undefined {
  const schema = schemas.get(Object(seen).kind);
  if (!schema) return `kind: must be one of ${Object.keys(FIELDS).join(", ")}`;
  const issue = schema.safeParse(seen).error?.issues[0];
  return issue && `${issue.path.join(".")}: ${issue.message}`;
}

export function checkObservations(trials: readonly Trial[]): Verdict {
  const all = trials.flatMap(({ seen }) => seen);
  for (const seen of all) {
    const fault = faultOf(seen);
    const shown = () => inspect(seen, { breakLength: Number.POSITIVE_INFINITY, maxStringLength: 80 });
    if (fault) return fail(`it yields ${shown()}`, `correct its ${fault}`);
  }
  return all.length > 0
    ? pass(`all ${all.length} are valid`)
    : skip("none was seen; a recording or a live run has some");
}

const NO_TOKENS = { input: 0, output: 0, reasoning: 0, cache_read: 0, cache_write: 0 };

const partsOf = ({ tokens, cost }: Omit<Extract<Observation, { kind: "usage" }>, "kind">) =>
  Object.entries({ ...(tokens && { ...NO_TOKENS, ...tokens }), cost });

export function checkUsage(trials: readonly Trial[]): Verdict {
  const runs = trials.map((trial) => seenOf(trial, "usage")).filter((usages) => usages.length > 0);
  for (const usages of runs) {
    for (const [index, usage] of usages.entries()) {
      const now = new Map(partsOf(usage));
      for (const [part, before] of partsOf(usages[index - 1] ?? {})) {
        if (before === undefined || (now.get(part) ?? -1) >= before) continue;
        const fix = "yield the run's whole total each time: it replaces the one before";
        return fail(`${part} falls from ${before} to ${now.get(part) ?? "unknown"}`, fix);
      }
    }
  }
  return runs.length > 0
    ? pass("its totals never fall")
    : skip("none was seen; a recording or a live run may have some");
}
