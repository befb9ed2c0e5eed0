import * as z from "zod";
import { type Proposed, proposedUnits } from "./proposal.js";

/** What the planner answers with: units, or a question. */
export const plannerAnswer = z.object({
  units: proposedUnits.default([]),
  /** Only for text that no reader knows: each piece of work in it, and what becomes of that. */
  items: z.array(z.object({ quote: z.string(), unit: z.string().nullish(), skip: z.string().nullish() })).default([]),
  assumptions: z.array(z.string()).default([]),
  question: z.string().nullish(),
});

export type PlannerAnswer = z.infer<typeof plannerAnswer>;

/** The units of a planner's answer, and what there is to say about them. */
export interface Sketch {
  readonly units: readonly Proposed[];
  /** Why they cannot be planned, in words for the planner. */
  readonly problems: readonly string[];
  /** What a person should know of them. */
  readonly notes: readonly string[];
}

/** Where the units will go: the goal's id, and the files that they start from. */
export interface Site {
  readonly goal: string;
  readonly files: readonly string[];
}

/** What the planner is asked to plan: a sentence, a file, or what a goal still lacks. */
export interface PlannerJob {
  readonly title: string;
  /** All that was asked for. The same text is the same goal. */
  readonly text: string;
  /** The file that the text is from, as the ledger records paths. */
  readonly from?: string;
  /** The prompts that it is put in, one after the other. With none there is nothing to plan. */
  readonly prompts: readonly ("planner" | "planner-prd" | "planner-text" | "planner-more")[];
  /** What those need. */
  readonly view: object;
  /** Code has read its items, and each gets a unit, however many there are. */
  readonly isList?: boolean;
  /** What a person should know, whatever the planner says. */
  readonly notes?: readonly string[];
  read(answer: PlannerAnswer, site: Site): Sketch;
}
