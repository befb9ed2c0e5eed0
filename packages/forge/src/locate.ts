import type { Place } from "./contract.js";

const PATH = String.raw`(?<path>[\w.~-]+(?:/[\w.-]+?)+?)(?:\.git)?/?$`;
const WEB = new RegExp(
  String.raw`^(?<scheme>https?)://(?:[^/]*@)?(?<host>[\w.-]+|\[[\da-f:]+\])(?<port>:\d+)?/${PATH}`,
);
const SSH = new RegExp(String.raw`^(?:ssh|git)://(?:[^/]*@)?(?<host>[\w.-]+)(?::\d+)?/${PATH}`);
const SCP = new RegExp(String.raw`^(?:[^@/]+@)?(?<host>[\w.-]+):/?${PATH}`);
const TYPED = new RegExp(String.raw`^(?:(?<host>[\w-]+(?:\.[\w-]+)+)/)?${PATH}`);

/** A host such as `ssh.github.com`, or an alias in ssh's config such as `github.com-work`, means the service itself. */
const SERVICE = /(?:^|\.)(github\.com|gitlab\.com|codeberg\.org)(?:$|-[\w-]+$)/;

function placeIn(match: RegExpExecArray | null): Place | undefined {
  const { scheme, host = "", port = "", path } = match?.groups ?? {};
  if (!path || /(^|\/)\.+(\/|$)/.test(path)) return undefined;
  const service = SERVICE.exec(host)?.[1];
  if (service) return { origin: `https://${service}`, path };
  if (scheme) return { origin: `${scheme}://${host}${port}`, path };
  // A name with no dot is an alias in ssh's config.
  return { origin: host.includes(".") ? `https://${host}` : undefined, path };
}

/** The repository that a git remote's URL names, if it is on a server. */
export const locate = (url: string): Place | undefined => placeIn(WEB.exec(url) ?? SSH.exec(url) ?? SCP.exec(url));

/** The same for what a person typed, which may also be `OWNER/NAME` or `HOST/OWNER/NAME`. */
export const locateTyped = (text: string): Place | undefined => locate(text) ?? placeIn(TYPED.exec(text));
