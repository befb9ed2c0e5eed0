import * as z from "zod";
import { attempt, list, listOf, name, note, object, unitEvent } from "./fields.js";
import { reading } from "./reading.js";

export const audit = [
  unitEvent("audited", {
    attempt: attempt.optional(),
    tree: object,
    commit: object,
    persona: z.literal("auditor"),
    session: name,
    /** The agent that read the record, where a person signs the audit. */
    agent_session: name.optional(),
    verdict: z.enum(["conforms", "nonconformance"]),
    findings: list,
    /** The audit's own. They never count towards a pass or a landing. */
    readings: listOf(reading),
    note,
  }),
  unitEvent("audit_settled", { verdict: z.enum(["upheld", "dismissed"]), session: name, note }),
] as const;
