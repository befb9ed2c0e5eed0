import type { Pull } from "./contract.js";

const PREFIXES = /^(?:\s*(?:(?:draft|wip):|\[(?:draft|wip)\]|\(draft\)))+\s*/i;

/** A title without the words by which GitLab and Gitea know a draft. */
export const bareTitle = (title: string): string => title.replace(PREFIXES, "");

/** The whole title after a change, or undefined if the change touches neither it nor the draft. */
export function titleAfter(pull: Pull, change: { title?: string; draft?: boolean }, prefix: string) {
  if (change.title === undefined && change.draft === undefined) return undefined;
  return ((change.draft ?? pull.draft) ? prefix : "") + bareTitle(change.title ?? pull.title);
}
