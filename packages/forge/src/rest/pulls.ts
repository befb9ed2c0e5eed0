import type { Pull, Pulls } from "../contract.js";
import type { Rest } from "./issues.js";

export interface RestPull {
  readonly number: number;
  readonly html_url: string;
  readonly title: string;
  readonly body: string | null;
  readonly state: string;
  readonly draft?: boolean;
  readonly merged_at: string | null;
  /** Until it is merged, this is only a trial merge. */
  readonly merge_commit_sha: string | null;
  readonly mergeable_state?: string;
  readonly head: { readonly sha: string };
  readonly base: { readonly ref: string };
}

export function restPullOf(pull: RestPull): Pull {
  const { number, html_url: url, title, body, draft = false, merged_at: at, merge_commit_sha, head, base } = pull;
  return {
    ...{ number, url, title, body: body ?? "", draft, head: head.sha, branch: base.ref },
    state: at ? "merged" : pull.state === "open" ? "open" : "closed",
    merge: at ? { commit: merge_commit_sha ?? head.sha, at } : undefined,
    isMergeable: ["clean", "unstable", "has_hooks"].includes(pull.mergeable_state ?? ""),
  };
}

export const patchPull = ({ client, at }: Rest, pull_number: number, change: object) =>
  client.request("PATCH /repos/{owner}/{repo}/pulls/{pull_number}", { ...at, pull_number, ...change });

/** What GitHub and Gitea do alike. */
export const restPulls = (rest: Rest, pullOf = restPullOf): Pick<Pulls, "get" | "close"> => ({
  get: async (pull_number) =>
    pullOf(
      (await rest.client.request("GET /repos/{owner}/{repo}/pulls/{pull_number}", { ...rest.at, pull_number })).data,
    ),
  close: async (number) => void (await patchPull(rest, number, { state: "closed" })),
});
