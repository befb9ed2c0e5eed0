import type { WholeFactory } from "./factory.js";
import { type FactoryOptions, openWholeFactory } from "./open-factory.js";

type Reading =
  | "root"
  | "floor"
  | "events"
  | "follow"
  | "verify"
  | "status"
  | "next"
  | "inbox"
  | "explain"
  | "diff"
  | "logs"
  | "goals"
  | "cost"
  | "report"
  | "metrics";
type Working =
  | "drive"
  | "plan"
  | "log"
  | "run"
  | "validate"
  | "inspect"
  | "landByMerge"
  | "landAll"
  | "rebase"
  | "revert"
  | "recover";
type Settling = "approve" | "reject" | "answer" | "steer" | "stop" | "retry" | "withdraw" | "suspend" | "resume";

/** A repository's factory: what reads its record, what works the line, and what settles the units that wait. */
export type Factory = Pick<WholeFactory, Reading | Working | Settling>;

/** Opens the factory of the repository that `dir` is in. `initFactory` makes one. */
export const openFactory: (options: FactoryOptions) => Promise<Factory> = openWholeFactory;
