import * as z from "zod";
import { parcel } from "./parcel.js";

const objectId = z.string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/);
const amount = z.number().nonnegative();
const texts = z.array(z.string());

/** A path under a job's log folder. */
const logName = z.string().refine((name) => name.split("/").every((part) => !["", ".", ".."].includes(part)));

const usage = z.object({
  cost: amount.optional(),
  tokens: z
    .object({ input: amount, output: amount, reasoning: amount, cache_read: amount, cache_write: amount })
    .optional(),
});

const REASONS = ["stop", "length", "error", "rate-limited", "capped", "start-failed", "abandoned-job"] as const;

const run = z.looseObject({
  ...usage.shape,
  reason: z.enum([...REASONS, "silent", "stalled", "interrupted"]),
  steps: amount,
  report: z.string(),
  commands: texts.optional(),
  deniedWrites: texts,
  denied: texts,
  strayed: z.object({ reads: texts, writes: texts }),
});

const reading = z.looseObject({
  id: z.string(),
  command: z.string(),
  result: z.enum(["pass", "fail", "inconclusive"]),
  rc: z.int(),
  timedOut: z.boolean(),
  durationMs: amount,
  dir: z.string(),
  logPath: logName,
  sha256: z.string(),
  firstLogPath: logName.optional(),
  comparison: z
    .object({
      base: objectId,
      baseRc: z.int(),
      baseLogPath: logName,
      failing: amount,
      baseFailing: amount,
      added: texts,
    })
    .optional(),
});

/** What a node tells the controller about a job. The last four end it. */
export const messageSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("claim"), node: z.string(), claim: z.string() }),
  z.object({ kind: z.literal("beat") }),
  z.object({ kind: z.literal("log"), name: logName, base64: z.string() }),
  z.object({ kind: z.literal("session"), session: z.string(), state: z.json().optional() }),
  z.object({ kind: z.literal("usage"), usage }),
  z.object({ kind: z.literal("transcript"), text: z.string() }),
  z.object({ kind: z.literal("activity"), line: z.string() }),
  z.object({ kind: z.literal("files"), commit: objectId }),
  z.object({ kind: z.literal("unsaved"), files: parcel }),
  z.object({ kind: z.literal("ran"), run, dir: z.string().min(1) }),
  z.object({ kind: z.literal("measured"), tree: objectId, readings: z.array(reading) }),
  z.object({ kind: z.literal("trouble"), message: z.string(), fix: z.string().optional() }),
  z.object({ kind: z.literal("left") }),
]);

export type Message = z.infer<typeof messageSchema>;
export type Said<Kind extends Message["kind"]> = Extract<Message, { kind: Kind }>;
export type Usage = z.infer<typeof usage>;
