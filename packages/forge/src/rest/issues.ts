import type { Comment, Issue, Issues } from "../contract.js";
import { ifMissing } from "../error.js";
import type { DatedRemark } from "../words.js";
import { type Client, ONCE } from "./octokit.js";

/** A repository behind GitHub's API or Gitea's, which is modelled on it. */
export interface Rest {
  readonly client: Client;
  readonly at: { readonly owner: string; readonly repo: string };
  /** The owner of the repository that holds the branches of pull requests. */
  readonly pusher: string;
}

/** It is null where the account has been deleted. */
export type User = { readonly login: string } | null | undefined;

export const loginOf = (user: User): string => user?.login ?? "";

interface RestIssue {
  readonly number: number;
  readonly html_url: string;
  readonly title: string;
  readonly body?: string | null;
  readonly user: User;
  readonly state: string;
  readonly labels: readonly (string | { readonly name?: string })[];
  readonly updated_at: string;
  readonly pull_request?: unknown;
}

const issueOf = ({ number, html_url, title, body, user, state, labels, updated_at }: RestIssue): Issue => ({
  ...{ number, url: html_url, title, body: body ?? "", author: loginOf(user), isOpen: state === "open" },
  labels: labels.map((label) => (typeof label === "string" ? label : (label.name ?? ""))),
  version: updated_at,
});

export const commentOf = ({ id, user, body }: { id: number | bigint; user: User; body?: string }): Comment => ({
  id: String(id),
  author: loginOf(user),
  body: body ?? "",
});

const listComments = ({ client, at }: Rest, issue_number: number) =>
  client.paginate("GET /repos/{owner}/{repo}/issues/{issue_number}/comments", { ...at, issue_number, per_page: 100 });

/** What is said on a pull request outside its reviews. */
export const plainRemarks = async (rest: Rest, number: number): Promise<DatedRemark[]> =>
  (await listComments(rest, number)).map((each) => ({ ...commentOf(each), kind: "comment", at: each.created_at }));

export async function addComment({ client, at }: Rest, issue_number: number, body: string): Promise<void> {
  const comment = { ...at, ...ONCE, issue_number, body };
  await client.request("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", comment);
}

/** What the two do alike. `query` is what the server needs beyond the label to list many issues at once. */
export function restIssues(rest: Rest, query: object): Omit<Issues, "labelling"> {
  const { client, at } = rest;
  return {
    async labelled(label) {
      const all = await client.paginate("GET /repos/{owner}/{repo}/issues", {
        ...at,
        ...query,
        state: "open",
        labels: label,
      });
      // Gitea ignores a label that does not exist, and lists every issue.
      const hasIt = ({ labels }: Issue) => labels.some((name) => name.toLowerCase() === label.toLowerCase());
      return all.flatMap((issue) => (issue.pull_request ? [] : issueOf(issue))).filter(hasIt);
    },
    async get(issue_number) {
      const found = await client
        .request("GET /repos/{owner}/{repo}/issues/{issue_number}", { ...at, issue_number })
        .catch(ifMissing);
      return found && !found.data.pull_request ? issueOf(found.data) : undefined;
    },
    create: async ({ title, body }) =>
      issueOf((await client.request("POST /repos/{owner}/{repo}/issues", { ...at, ...ONCE, title, body })).data),
    async close(issue_number) {
      const change = { ...at, issue_number, state: "closed" } as const;
      await client.request("PATCH /repos/{owner}/{repo}/issues/{issue_number}", change);
    },
    comments: async (number) => (await listComments(rest, number)).map(commentOf),
    async comment(number, body, id) {
      if (id === undefined) return addComment(rest, number, body);
      const change = { ...at, comment_id: Number(id), body };
      await client.request("PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}", change);
    },
  };
}
