import { isGreen, isNotable, type Kind, type LedgerEvent } from "@flywheel-factory/ledger";
import { driveLines } from "./drive-lines.js";

const ALWAYS_NEWS: readonly Kind[] = [
  "approval_requested",
  "review_finding",
  "audited",
  "directed",
  "guarded",
  "granted",
  "retest_accepted",
  "suspended",
  "unsuspended",
  "paused",
  "lost",
  "blocked",
  "landing_deferred",
  "pull_waits",
  "landed",
];

export function isNews(event: LedgerEvent): boolean {
  if (event.kind === "worktree_setup") return event.rc !== 0;
  if (event.kind === "validated") return !isGreen(event) || event.cause === "flaky";
  if (event.kind === "base_checked") return event.readings.some(({ cause }) => cause !== undefined);
  if (event.kind === "owns_checked") return event.outside.length + event.markers.length > 0 || !!event.unsaved;
  if (event.kind === "finished") return event.reason !== "stop" && event.reason !== "interrupted";
  if (event.kind === "inspected") return event.verdict !== "pass";
  if (event.kind === "dispatched") return event.route?.pick === "fallback" || event.route?.pick === "ladder";
  if (event.kind === "signal") return isNotable(event.signal);
  if (event.kind === "report") return !!event.question;
  return ALWAYS_NEWS.includes(event.kind);
}

/** What an event says that a person who is watching should not miss: how a unit fails, stops or lands. */
export const newsLines = (event: LedgerEvent): string[] => (isNews(event) ? driveLines(event) : []);
