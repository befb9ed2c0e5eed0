import { orNothing } from "@flywheel-factory/text";
import { Gitlab } from "@gitbeaker/core";
import { createRequesterFn, type RequestOptions, type ResponseBodyTypes } from "@gitbeaker/requester-utils";
import pRetry from "p-retry";
import type { Caller } from "../contract.js";
import { ForgeError, requestError, type Server } from "../error.js";
import { fetchFor, LIMIT_WAITS, waitOutLimit } from "../http.js";

/** A project, and the one that holds the branches of its merge requests, by their ids. */
export interface Lab {
  readonly api: Gitlab;
  readonly id: number;
  readonly sourceId: number;
}

export const PAGE = { perPage: 100 };

function complaintIn(body: unknown): string {
  const { message, error_description, error } = Object(body);
  const said = message ?? error_description ?? error ?? body;
  return typeof said === "string" ? said : JSON.stringify(said);
}

/** Gitbeaker with our own requests under it. Its usual ones send a comment again after a 502, and heed no proxy. */
export function openGitbeaker(server: Server, host: string, token: string, caller: Caller): Gitlab {
  const fetch = fetchFor(caller);

  async function send(endpoint: string, options: RequestOptions, limits = 0) {
    const { method = "GET", prefixUrl, searchParams = "", headers, body } = options;
    const url = Object.assign(new URL(endpoint, prefixUrl?.replace(/\/?$/, "/")), { search: searchParams });
    const request = `${method} ${url.pathname}`;
    const { response, text } = await fetch(url, { method, headers, body: typeof body === "string" ? body : undefined })
      .then(async (response) => ({ response, text: await response.text() }))
      .catch((error) => {
        caller.signal?.throwIfAborted();
        throw requestError(server, request, String((error.cause ?? error).message));
      });
    const { status, ok } = response;
    if (status === 429 && limits < LIMIT_WAITS) {
      await waitOutLimit(server.title, Number(response.headers.get("retry-after")) || 60, caller);
      return send(endpoint, options, limits + 1);
    }
    const isJson = response.headers.get("content-type")?.includes("json");
    const answer: ResponseBodyTypes = (isJson && orNothing(() => JSON.parse(text))) || text;
    if (!ok) throw requestError(server, request, complaintIn(answer), status);
    return { status, body: answer, headers: Object.fromEntries(response.headers) };
  }

  const requesterFn = createRequesterFn(
    async (_, options) => options,
    (endpoint, options: RequestOptions = {}) =>
      pRetry(() => send(endpoint, options), {
        retries: options.method === "POST" ? 0 : 3,
        factor: 3,
        signal: caller.signal,
        shouldRetry: ({ error }) => error instanceof ForgeError && (error.status ?? 500) >= 500,
      }),
  );
  // Every kind of token is taken as a bearer's.
  return new Gitlab({ host, oauthToken: token, requesterFn, queryTimeout: null, rateLimits: {} });
}
