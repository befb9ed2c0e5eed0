import type * as z from "zod";
import type { Proposed, proposedUnits } from "./proposal.js";

/** The units of a planner's answer, and what there is to say about them. */
export interface Sketch {
  readonly units: readonly Proposed[];
  /** Why they cannot be planned, in words for the planner. */
  readonly problems: readonly string[];
  /** What a person should know of them. */
  readonly notes: readonly string[];
}

/** What the planner is asked to plan: a sentence, or a PRD. */
export interface Commission {
  readonly title: string;
  /** All that was asked for. The same text is the same goal. */
  readonly text: string;
  readonly prompt: "planner" | "planner-prd";
  /** What that prompt needs. */
  readonly view: object;
  read(answer: z.infer<typeof proposedUnits>, setting: { goal: string; files: readonly string[] }): Sketch;
}
