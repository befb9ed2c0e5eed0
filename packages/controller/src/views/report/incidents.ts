import { type Draft, isGreen, type LedgerEvent } from "@flywheel-factory/ledger";
import { someOf, whoIs } from "@flywheel-factory/text";

const PAUSES: Record<Draft<"paused">["reason"], string> = {
  limit: "it reached a usage limit",
  "near-limit": "it came near a usage limit",
  "provider-error": "its provider failed",
  breaker: "its provider kept failing",
};

const red = (readings: Draft<"base_checked">["readings"]) =>
  someOf(readings.filter((reading) => !isGreen(reading)).map(({ command }) => command));

/** The event in a sentence, if it is trouble that is no verdict on a unit's work. */
export function incidentOf(event: LedgerEvent): string | undefined {
  switch (event.kind) {
    case "paused":
      return `${event.model ?? event.account} was paused: ${PAUSES[event.reason]}`;
    case "suspended":
      return `${whoIs(event.session)} froze the factory${event.note ? `: ${event.note}` : ""}`;
    case "base_checked": {
      if (red(event.readings)) return `${event.branch} itself was red: ${red(event.readings)}`;
      const flaky = event.readings.filter(({ first_log }) => first_log).map(({ command }) => command);
      return flaky.length > 0 ? `a gate was flaky on ${event.branch}: ${someOf(flaky)}` : undefined;
    }
    case "goal_checked":
      return red(event.readings) ? `the goal ${event.goal_id} is not met: ${red(event.readings)}` : undefined;
    case "group_reviewed":
      return event.verdict === "correct" ? `the review of the group ${event.group} asked for changes` : undefined;
    case "validated":
      return event.first_log && !event.reused ? `a gate was flaky: ${event.command}` : undefined;
    case "guarded":
      return event.verdict === "fail" ? `the guard refused a change of direction: ${event.summary}` : undefined;
    case "lost":
      return `the process of ${event.attempt} died`;
    case "withdrawn":
      return `withdrawn: ${event.note}`;
    case "reverted":
      return `taken out again by ${event.by}`;
    default:
      return undefined;
  }
}
