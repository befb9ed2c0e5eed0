import type { Caller, Issue, Labelling, Place, Project } from "../contract.js";
import { ForgeError, ifMissing } from "../error.js";
import { loginOf, type Rest, restIssues } from "../rest/issues.js";
import { openOctokit } from "../rest/octokit.js";
import { checksOf } from "./checks.js";
import { askGraph, readFields } from "./graph.js";
import { pullsOf } from "./pulls.js";
import { isCloud, tokenFor } from "./token.js";

async function labelling(rest: Rest, { number }: Issue, label: string): Promise<Labelling | undefined> {
  const query = { ...rest.at, issue_number: number, per_page: 100 };
  const events = await rest.client.paginate("GET /repos/{owner}/{repo}/issues/{issue_number}/events", query);
  const place = events.findLastIndex(
    (each) => each.event === "labeled" && "label" in each && each.label.name?.toLowerCase() === label.toLowerCase(),
  );
  const last = events[place];
  if (!last) return undefined;
  const { lastEditedAt } = await readFields<{ lastEditedAt: string | null }>(rest, "issue", number, "lastEditedAt");
  const isRenamed = events.slice(place).some(({ event }) => event === "renamed");
  const isEditedSince = isRenamed || Date.parse(lastEditedAt ?? "") >= Date.parse(last.created_at);
  return { id: String(last.id), by: loginOf(last.actor), isEditedSince };
}

export async function openGitHub({ origin, path, fork }: Place, caller: Caller): Promise<Project> {
  const server = new URL(origin ?? `https://${caller.env.GH_HOST || "github.com"}`);
  const { host } = server;
  const variables = isCloud(host) ? "GH_TOKEN" : `GH_ENTERPRISE_TOKEN and GH_HOST=${host}`;
  const signIn = `gh auth login --hostname ${host}, or set ${variables}`;
  const token = await tokenFor(host, caller);
  if (!token) throw new ForgeError(`you are not signed in to ${host}`, signIn);
  const baseUrl = isCloud(host) ? `https://api.${host}` : `${server.origin}/api/v3`;
  const client = openOctokit({ title: "GitHub", signIn, baseUrl, token, isPaced: isCloud(host) }, caller);

  const placeOf = (name: string) => ({ owner: name.replace(/\/.*/, ""), repo: name.replace(/^.*?\//, "") });
  // The name of one that was renamed still works for reading, and not for writing.
  const { data } = await client.request("GET /repos/{owner}/{repo}", placeOf(path));
  const at = placeOf(data.full_name);
  const rest = { client, at, pusher: fork ? placeOf(fork).owner : at.owner };
  return {
    name: data.full_name,
    defaultBranch: data.default_branch,
    // REST does not tell an app who it is.
    me: async () => (await askGraph<{ viewer: { login: string } }>(rest, "query me { viewer { login } }")).viewer.login,
    async canWrite(username) {
      const route = "GET /repos/{owner}/{repo}/collaborators/{username}/permission";
      const found = username ? await client.request(route, { ...at, username }).catch(ifMissing) : undefined;
      return ["admin", "write"].includes(found?.data.permission ?? "");
    },
    issues: { ...restIssues(rest, { per_page: 100 }), labelling: (issue, label) => labelling(rest, issue, label) },
    pulls: pullsOf(rest),
    checks: checksOf(rest),
  };
}
