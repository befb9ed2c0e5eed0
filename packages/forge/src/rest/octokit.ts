import { Octokit } from "@octokit/core";
import { paginateRest } from "@octokit/plugin-paginate-rest";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import Bottleneck from "bottleneck";
import type { Caller } from "../contract.js";
import { requestError, type Server } from "../error.js";
import { fetchFor, LIMIT_WAITS, waitOutLimit } from "../http.js";

const Client = Octokit.plugin(paginateRest, retry, throttling);

export type Client = InstanceType<typeof Client>;

/** For a write that would take effect twice if its answer were lost. */
export const ONCE = { request: { retries: 0 } };

interface Api extends Server {
  readonly baseUrl: string;
  readonly token: string;
  /** Whether writes must be a second or more apart. */
  readonly isPaced: boolean;
}

interface Failure {
  readonly message: string;
  readonly status?: number;
  readonly response?: { readonly data?: { readonly message?: string; readonly errors?: { message?: string }[] } };
}

function complaintIn({ message, response }: Failure): string {
  const details = response?.data?.errors?.map((error) => error.message) ?? [];
  return [response?.data?.message ?? message, ...details].filter(Boolean).join(": ");
}

/** Octokit, with paging, retries and rate limits dealt with, and with errors that have a fix. */
export function openOctokit(api: Api, caller: Caller): Client {
  // Octokit's own wait could not be interrupted, so it is given none and the handler waits instead.
  async function onLimit(seconds: number, _request: unknown, _client: unknown, earlier: number) {
    if (earlier < LIMIT_WAITS) await waitOutLimit(api.title, seconds, caller);
    return earlier < LIMIT_WAITS && !caller.signal?.aborted;
  }
  const unpaced = api.isPaced ? {} : { write: new Bottleneck.Group(), notifications: new Bottleneck.Group() };
  const client = new Client({
    baseUrl: api.baseUrl,
    auth: api.token,
    userAgent: "flywheel",
    request: { fetch: fetchFor(caller) },
    retry: { doNotRetry: [400, 401, 403, 404, 405, 409, 410, 412, 413, 422, 423, 429, 451] },
    throttle: { ...unpaced, retryAfterBaseValue: 0, onRateLimit: onLimit, onSecondaryRateLimit: onLimit },
  });
  client.hook.error("request", (error, options) => {
    caller.signal?.throwIfAborted();
    const failure: Failure = Object(error);
    const { method, url } = client.request.endpoint.parse(options);
    const status = failure.response && failure.status;
    throw requestError(api, `${method} ${new URL(url).pathname}`, complaintIn(failure), status);
  });
  return client;
}
