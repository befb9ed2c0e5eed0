import type { Access } from "../contract/adapter.js";
import type { Env } from "../contract/host.js";

/** All that any of them gives. */
export function merged(parts: readonly Access[]): Required<Access> {
  const all = (field: keyof Access) => [...new Set(parts.flatMap((part) => part[field] ?? []))];
  return {
    variables: all("variables"),
    hosts: all("hosts"),
    readable: all("readable"),
    settings: all("settings"),
    scratch: all("scratch"),
  };
}

/** The variables and hosts that some of an agent's settings name. */
export function namedIn(settings: unknown, env: Env): Access {
  const text = JSON.stringify(settings) ?? "";
  const urls = (text.match(/https?:\/\/[^\s"'\\,]+/g) ?? []).flatMap((url) => URL.parse(url) ?? []);
  return {
    variables: (text.match(/\w+/g) ?? []).filter((word) => Object.hasOwn(env, word)),
    hosts: urls.map(({ hostname, port, protocol }) => `${hostname}:${port || (protocol === "http:" ? 80 : 443)}`),
  };
}
