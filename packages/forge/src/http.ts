import { setTimeout } from "node:timers/promises";
import { EnvHttpProxyAgent, fetch, type RequestInit } from "undici";
import type { Caller } from "./contract.js";

const TIMEOUT_MS = 120_000;

/** How often one request waits out a rate limit. */
export const LIMIT_WAITS = 5;

/** A `fetch` that heeds the caller's proxies, which Node's own does not, and ends with the caller. */
export function fetchFor({ env, signal }: Caller) {
  const dispatcher = new EnvHttpProxyAgent({
    httpProxy: env.http_proxy ?? env.HTTP_PROXY ?? "",
    httpsProxy: env.https_proxy ?? env.HTTPS_PROXY ?? "",
    noProxy: env.no_proxy ?? env.NO_PROXY ?? "localhost,127.0.0.1",
    proxyTunnel: false,
    headersTimeout: TIMEOUT_MS,
    bodyTimeout: TIMEOUT_MS,
  });
  // A signal of its own, since each request leaves a listener on the one that it is given.
  return (url: string | URL, init: RequestInit) =>
    fetch(url, { ...init, dispatcher, signal: signal && AbortSignal.any([signal]) });
}

export async function waitOutLimit(title: string, seconds: number, { signal, onWait }: Caller): Promise<void> {
  onWait?.(`${title}'s rate limit is reached; trying again in ${seconds}s`);
  await setTimeout(seconds * 1000, undefined, { signal }).catch(() => undefined);
}
