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
  Payload,
  Policy,
  ReworkCause,
  Tokens,
} from "./events/types.js";
export { type Usage, usageIn } from "./events/usage.js";
export type { Cost, ModelStats } from "./floor/accounts.js";
export { passedCommit } from "./floor/audits.js";
export { type BaseCheck, type Floor, type Freeze, freezeOf, type StaffMember, type Totals } from "./floor/floor.js";
export { describeHollowing } from "./floor/hollowing.js";
export type { Learning } from "./floor/learning.js";
export { describeObjections, isParked, isSecret, objectionsIn, objectionsTo, whoAnswers } from "./floor/objections.js";
export type { Pause } from "./floor/pauses.js";
export { gateName, isStep, unmeasurable } from "./floor/readings.js";
export { blockingFindings, isBlocking, missingReviews } from "./floor/review.js";
export { type Bill, billOf, type Spend, type Tally } from "./floor/spend.js";
export type { Finding, Review } from "./floor/thread.js";
export {
  type Attempt,
  attemptCount,
  awaitsApproval,
  type Finish,
  type Handoff,
  hasUntold,
  isClosed,
  isFault,
  isGreen,
  isInFlight,
  isNotable,
  type OwnsCheck,
  type Reading,
  type Rework,
  type Status,
  type Unit,
  type Unsaved,
  wasCutShort,
} from "./floor/unit.js";
export { createLedger, type Ledger, type LedgerOptions, openLedger } from "./ledger.js";
export type { Remedy } from "./remedy.js";
export type {
  ChangeSize,
  EvidencePart,
  InboxItem,
  LandedUnit,
  Look,
  Outlay,
  Phase,
  Report,
  ReportedDiff,
  ReportedUnit,
} from "./report.js";
export { rules } from "./rules/judge.js";
export type { Rule, Violation } from "./rules/rule.js";
export type { VerifyItem } from "./verify/replay.js";
export type { Verification, VerifyOptions } from "./verify/verify.js";
