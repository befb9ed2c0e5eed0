export type { Adoption } from "./chain/adopt.js";
export type { Anchor, Bytes } from "./chain/anchor.js";
export type { FollowOptions } from "./chain/chain.js";
export type { Link, Position } from "./chain/link.js";
export { LedgerError, type LedgerErrorCode } from "./error.js";
export { isNative } from "./events/entry.js";
export type {
  CustomDraft,
  Draft,
  Entry,
  Goal,
  Header,
  ImportedDraft,
  Kind,
  LedgerEvent,
  Objection,
  Policy,
  ReworkCause,
  Tokens,
} from "./events/types.js";
export type { Floor, Freeze, StaffMember, Totals } from "./floor/floor.js";
export type { Learning } from "./floor/learning.js";
export type { ModelStats } from "./floor/model-stats.js";
export { isParked } from "./floor/objections.js";
export type { Pause } from "./floor/pauses.js";
export type { Finding } from "./floor/thread.js";
export {
  type Attempt,
  attemptCount,
  type Finish,
  isClosed,
  isGreen,
  isInFlight,
  type OwnsCheck,
  type Reading,
  type Rework,
  type Spend,
  type Status,
  type Unit,
  type Unsaved,
} from "./floor/unit.js";
export { createLedger, type Ledger, type LedgerOptions, openLedger } from "./ledger.js";
export type { ChangeSize, LandedUnit, Look, Outlay, Phase, Report, ReportedDiff, ReportedUnit } from "./report.js";
export { rules } from "./rules/judge.js";
export type { Rule, Violation } from "./rules/rule.js";
export type { VerifyItem } from "./verify/replay.js";
export type { Verification, VerifyOptions } from "./verify/verify.js";
