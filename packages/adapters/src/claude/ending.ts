import type { Ending } from "../contract/observation.js";
import { CUT_OFF, keyRefused, requestFailed, sessionLost } from "../streams/failure.js";
import type { ResultEvent } from "./events.js";

/** What to do about a refused key. */
export const KEY_FIX = "set a valid ANTHROPIC_API_KEY, or run `claude` and log in";

/**
 * Reads how a turn ended from the CLI's status fields and from `apiError`, its name for the last failed request.
 * The text of `result` counts only after such a request, because otherwise a model may have written it.
 */
export function endingOf(result: ResultEvent, apiError: string | undefined): Ending {
  const { subtype = "success", api_error_status: status } = result;
  if (!result.is_error && subtype === "success") {
    return result.stop_reason === "max_tokens" ? CUT_OFF : { reason: "stop" };
  }
  const note = result.errors.join("; ") || result.result || `claude failed (${apiError ?? subtype})`;
  if (subtype === "error_max_budget_usd" || subtype === "error_max_turns") return { reason: "capped", note };
  if (status === 429 || apiError === "rate_limit") return { reason: "rate-limited", note };
  if (status === 401 || apiError === "authentication_failed") return keyRefused(note, KEY_FIX);
  if (apiError === "billing_error") return requestFailed(402, note, KEY_FIX);
  if ((status ?? 0) >= 500 || apiError === "server_error") return { reason: "error", cause: "provider", note };
  if (apiError === "max_output_tokens") return { reason: "length", note };
  if (result.errors.some((error) => error.startsWith("No conversation found"))) return sessionLost(note);
  return apiError ? requestFailed(status, note, KEY_FIX) : { reason: "error", note };
}
