import type { BaseCheck, Finish, Freeze, Reading, Rework, Status, Unit } from "@flywheel-factory/ledger";
import type { OwnersCall } from "../owners-call.js";
import type { Hold } from "./hold.js";

/** Every reason for which a unit, or the factory, does not move. `table.ts` has the words and the commands of each. */
export type Wait = ForPerson | ForMending | ForDrive | ForTurn;

/** Nothing moves it until a person acts. */
export type ForPerson =
  | { kind: "stranded"; why: string }
  | { kind: "proposal"; by?: string; keys: readonly string[]; path: string }
  | { kind: "taken" | "stopped"; session: string; note?: string }
  | { kind: "question"; text: string; asker?: "director" }
  | { kind: OwnersCall; why: string /** What keeps it from landing as it is. */; fault?: string }
  | { kind: "objection"; why: string; hasSecret?: boolean }
  | { kind: "approval" }
  | ({ kind: "pull" } & Pick<NonNullable<Unit["pullWait"]>, "pr" | "url" | "for" | "note">)
  | {
      kind: "blocked";
      why: string;
      hasRun: boolean;
      mendable?: { path: string; parts: readonly ("owns" | "gate")[] };
    }
  | { kind: "audit"; of: string; findings: readonly string[]; maker?: string }
  | { kind: "half-reverted"; reverts: string }
  | { kind: "by-hand"; next: Wait }
  | { kind: "withdrawn-need"; need: string; path: string }
  | { kind: "lost-need"; need: string; commit: string /** The other branch that has it. */; branch?: string }
  | { kind: "red-base"; base: Pick<BaseCheck, "branch" | "commit" | "red"> }
  | { kind: "frozen"; freeze: Freeze }
  | { kind: "unmet-goal"; goal: string; failing: readonly string[] }
  | { kind: "planner-asks"; goal: string; question: string }
  | { kind: "trouble"; hold: Hold };

/** Each drive tries it again, and will fail until something is mended. */
export type ForMending =
  | { kind: "unmeasurable"; reading: Omit<Reading, "tree">; isOwnGate?: boolean; byHand?: boolean }
  | { kind: "deferred"; why: string; fix?: string }
  | { kind: "signed-out"; worker: string; byHand: boolean };

/** Its last step went wrong, and the next drive carries on. */
export type ForDrive =
  | { kind: "lost"; attempt: string; byHand: boolean }
  | { kind: "cut-short"; attempt: string; finish: Finish; byHand: boolean }
  | { kind: "mended" }
  | { kind: "sent-back"; rework?: Rework; byHand: boolean };

/** Nothing is wrong with it. */
export type ForTurn =
  | { kind: "need"; need: string; status?: Status | "refused" }
  | { kind: "children"; ids: readonly string[] }
  | { kind: "unmeasured" | "unlanded"; byHand: boolean }
  | { kind: "unjudged"; verdict: "pass" | "rework"; byHand: boolean /** What is held against it. */; why?: string }
  | { kind: "ready" | "held-back" | "unshipped" }
  | { kind: "turn"; why: string; until?: string };
