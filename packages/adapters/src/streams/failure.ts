import type { Ending, Limit } from "../contract/observation.js";
import { afterSeconds, fromEpoch, resetInProse } from "./reset-time.js";

const LIMITED = /rate.?limit|usage.?limit|too many requests|quota|resource.?exhausted|limit (has been )?reached/i;
const BAD_KEY = /(invalid|incorrect|no) (x-)?api.?key|api.?key (is )?(not valid|missing|expired)|unauthorized/i;
const PROVIDER_DOWN =
  /overloaded|high demand|server error|unavailable|bad gateway|timed? ?out|connection|(cannot|unable to) connect|fetch failed|stream disconnected|error sending request|terminated|ECONN|ENOTFOUND|EAI_AGAIN/i;

/** The ending of a reply that the model could not finish. */
export const CUT_OFF: Ending = { reason: "length", note: "the reply was cut off at the model's output limit" };

/** The ending of a run whose key or login was refused. */
export const keyRefused = (said: string, fix: string): Ending => ({
  reason: "error",
  cause: "auth",
  note: `${said}; ${fix}`,
});

/** The ending of a run whose session cannot be resumed. */
export const sessionLost = (note: string): Ending => ({ reason: "start-failed", cause: "session-lost", note });

/** The end of a run that could not start. */
export const notStarted = ({ problem, fix }: { problem: string; fix: string }) =>
  ({ kind: "end", reason: "start-failed", note: `${problem}; ${fix}` }) as const;

/** Tells a failed request's kind by its HTTP status or, where a CLI gives none, by the CLI's words for it. */
export function requestFailed(status: number | undefined, note: string, keyFix: string): Ending {
  if (status === 429 || (!status && LIMITED.test(note))) return { reason: "rate-limited", note };
  // Google answers a bad key with 400.
  if (status === 401 || ((status ?? 0) < 500 && BAD_KEY.test(note))) return keyRefused(note, keyFix);
  const down = status ? status >= 500 || status === 408 : PROVIDER_DOWN.test(note);
  return down ? { reason: "error", cause: "provider", note } : { reason: "error", note };
}

/** What an error's text or body says of the limit that caused it. */
export function limitIn(error: string, zone?: string): Limit {
  const seconds = (pattern: RegExp) => Number(pattern.exec(error)?.[1]);
  return {
    resetAt:
      fromEpoch(seconds(/"resets_at": ?(\d+)/)) ??
      afterSeconds(seconds(/(?:retry|try again) (?:in|after) ([\d.]+) ?s/i)) ??
      resetInProse(error, zone),
    account: /usage.?limit|insufficient_quota|check your plan/i.test(error),
  };
}
