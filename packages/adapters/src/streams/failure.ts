import type { Ending, Limit } from "../contract/observation.js";
import { afterSeconds, fromEpoch, resetInProse } from "./reset-time.js";

const LIMITED = /rate.?limit|usage.?limit|too many requests|quota|resource.?exhausted|limit (has been )?reached/i;
const BAD_KEY = /(invalid|incorrect|no) (x-)?api.?key|api.?key (is )?(not valid|missing|expired)|unauthorized/i;
const NO_CREDIT = /out of credits|insufficient (credits|balance|funds)|credit balance is too low|spend(ing)? cap/i;
const NO_MODEL = /model.?not.?found|\bmodels?\b.{0,100}(not found|not exist)|(unknown|invalid|not a valid) model/i;
const CONTEXT_FULL = /(prompt|input) (is )?too long|context.?(window|length|size|overflow)|input token count.*exceeds/i;
const PROVIDER_DOWN =
  /overloaded|high demand|at capacity|server error|unavailable|bad gateway|timed? ?out|connection|(cannot|unable to) connect|fetch failed|stream disconnected|error sending request|terminated|ECONN|ENOTFOUND|EAI_AGAIN/i;

/** The ending of a reply that the model could not finish. */
export const CUT_OFF: Ending = { reason: "length", note: "the reply was cut off at the model's output limit" };

/** The ending of a run whose key, login or account was refused. */
export const keyRefused = (said: string, fix: string): Ending => ({
  reason: "error",
  cause: "auth",
  note: `${said}; ${fix}`,
});

/** The ending of a run whose session cannot be resumed. */
export const sessionLost = (note: string): Ending => ({ reason: "start-failed", cause: "session-lost", note });

/** The ending of a run whose session has no room for another reply. */
export const contextFull = (note: string): Ending => ({ reason: "error", cause: "session-lost", note });

/** The end of a run that could not start. */
export const notStarted = ({ problem, fix }: { problem: string; fix: string }) =>
  ({ kind: "end", reason: "start-failed", note: `${problem}; ${fix}` }) as const;

/**
 * Tells a failed request's kind by its HTTP status and the CLI's words for it. Some CLIs give no status, or one of their
 * own. What is not known here is a plain error, which the host lays to the work only if the model had begun on it.
 */
export function requestFailed(status: number | undefined, note: string, keyFix: string): Ending {
  if (status === 402 || NO_CREDIT.test(note)) return keyRefused(note, "add credit to the account, or use another key");
  if (status === 429 || (status ? /usage.?limit/i : LIMITED).test(note)) return { reason: "rate-limited", note };
  // Google answers a bad key with 400.
  if (status === 401 || ((status ?? 0) < 500 && BAD_KEY.test(note))) return keyRefused(note, keyFix);
  if (status === 413 || CONTEXT_FULL.test(note)) return contextFull(note);
  if (NO_MODEL.test(note)) return { reason: "start-failed", note: `${note} (correct the model's name in the config)` };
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
