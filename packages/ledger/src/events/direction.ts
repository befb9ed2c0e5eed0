import * as z from "zod";
import { attempt, list, listOf, name, task, text, unitEvent } from "./fields.js";

export const direction = [
  unitEvent("directed", {
    attempt,
    session: name,
    decision: z.enum(["hold", "pivot", "reduce", "expand"]),
    summary: name,
    contract: name,
    rejected: listOf({ approach: name, reason: name, evidence: text }),
    /** Planned in the same batch. */
    units: z.array(task).readonly(),
    premises: listOf({ claim: name, status: z.enum(["supported", "broken"]), evidence: text }),
    leverage: text,
    ideal: text,
    alternatives: listOf({
      summary: name,
      effort: z.enum(["S", "M", "L"]),
      risk: z.enum(["low", "medium", "high"]),
      tradeoff: text,
    }),
  }),
  unitEvent("guarded", {
    attempt,
    session: name,
    verdict: z.enum(["pass", "fail", "inconclusive"]),
    summary: name,
    issues: list,
  }),
] as const;
