import * as z from "zod";

export const text = z.string();
export const note = text.optional();
export const name = z.string().min(1);
export const list = z.array(text).readonly();
export const listOf = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.object(shape)).readonly();
export const count = z.int().nonnegative();
export const task = z.string().regex(/^[A-Za-z0-9._-]+$/, "must be letters, digits, dots, dashes or underscores");
export const attempt = z.string().regex(/^[rc][0-9]+$/);
export const sha256 = z.string().regex(/^[0-9a-f]{64}$/);
/** A git commit or tree. */
export const object = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);

/** Places in a list of gates, counted from 1. */
const places = z.array(z.int().positive()).readonly().optional();

export const header = z.object({
  Owns: list,
  OwnsNone: z.boolean().optional(),
  Needs: list,
  NeedsDeclared: z.boolean().optional(),
  Gates: list,
  QuietGates: places,
  ResourceGates: places,
  VsBaseGates: places,
  LiveGates: list.optional(),
  QuietLiveGates: places,
  ResourceLiveGates: places,
  VsBaseLiveGates: places,
  FailMatch: text.optional(),
  Resources: list.optional(),
  NeedsState: list.optional(),
  NeedsStateLink: list.optional(),
  NeedsStateCopy: list.optional(),
  NeedsStateInstall: list.optional(),
  NeedsEnv: list.optional(),
  Preflight: list.optional(),
  Exclusive: list.optional(),
  Retests: list.optional(),
  ProofWaiver: name.optional(),
  Source: text.optional(),
  Line: text.optional(),
  Kind: text.optional(),
  SHA256: sha256,
});

export const tokens = z.object({
  input: count,
  output: count,
  reasoning: count,
  cache_read: count,
  cache_write: count,
});

/** The needs that had passed and not landed when work was put on top of them, each with its snapshot. */
export const stackedOn = z.record(task, object).readonly();

/** Files that a unit owns and its snapshot lacks: the first few, how many there are, and the ref that keeps them. */
export const unsaved = z.object({
  files: listOf({ path: name, why: z.enum(["ignored", "submodule", "nested", "refused", "carried"]) }),
  count,
  ref: name.optional(),
});

/** What an agent's run spent. A part that is absent is unknown. */
export const usage = { tokens: tokens.optional(), cost: z.number().nonnegative().optional() };

/** An event about one unit. */
export const unitEvent = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ task, kind: z.literal(kind), ...shape });

/** An event about the whole factory. Its `task` is empty. */
export const floorEvent = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ task: z.literal(""), kind: z.literal(kind), ...shape });

/** An event that may be about one unit, or about none. */
export const anyEvent = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ task: task.or(z.literal("")), kind: z.literal(kind), ...shape });
