import { isGreen, type LedgerEvent } from "@flywheel-factory/ledger";
import { eventLines } from "./event-lines.js";

/** What an event says that a person who is watching should not miss: how a unit fails, stops or lands. */
export function newsLines(event: LedgerEvent): string[] {
  switch (event.kind) {
    case "worktree_setup":
      return event.rc === 0 ? [] : eventLines(event);
    case "validated":
      return isGreen(event) && event.cause !== "flaky" ? [] : eventLines(event);
    case "base_checked":
      return event.readings.some(({ cause }) => cause !== undefined) ? eventLines(event) : [];
    case "owns_checked":
      return event.outside.length + event.markers.length > 0 || event.unsaved ? eventLines(event) : [];
    case "finished":
      return event.reason === "stop" || event.reason === "interrupted" ? [] : eventLines(event);
    case "inspected":
      return event.verdict === "pass" ? [] : eventLines(event);
    case "dispatched":
      return event.route?.pick === "fallback" || event.route?.pick === "ladder" ? eventLines(event) : [];
    case "signal":
      return event.signal === "no-plan" ? [] : eventLines(event);
    case "report":
      return event.question ? eventLines(event) : [];
    case "approval_requested":
    case "review_finding":
    case "audited":
    case "directed":
    case "guarded":
    case "suspended":
    case "unsuspended":
    case "paused":
    case "granted":
    case "retest_accepted":
    case "lost":
    case "blocked":
    case "landing_deferred":
    case "landed":
      return eventLines(event);
    default:
      return [];
  }
}
