import type { Caller, Checks, Issue, Labelling, Place, Project } from "../contract.js";
import { ForgeError } from "../error.js";
import { type Status, statusCheck } from "../rest/checks.js";
import { loginOf, type Rest, restIssues, type User } from "../rest/issues.js";
import { openOctokit } from "../rest/octokit.js";
import { PAGE, read, readPages } from "./api.js";
import { pullsOf } from "./pulls.js";
import { canWrite } from "./rights.js";

type Happening = { id: number; type: string; body: string; user: User; created_at: string; label?: { name: string } };

async function labelling(rest: Rest, { number, version }: Issue, label: string): Promise<Labelling | undefined> {
  // With no page named it gives them all. A body of "1" means that the label was put on.
  const last = (await read<Happening[] | null>(rest, `issues/${number}/timeline`))?.findLast(
    (each) => each.type === "label" && each.body === "1" && each.label?.name.toLowerCase() === label.toLowerCase(),
  );
  if (!last) return undefined;
  // The API has no history of the body, so any later change counts. The label's own may be stamped a second late.
  const isEditedSince = Date.parse(version) - Date.parse(last.created_at) > 1000;
  return { id: String(last.id), by: loginOf(last.user), isEditedSince };
}

const checksOf = (rest: Rest): Checks => ({
  async on(commit) {
    type Page = { statuses: (Status & { status: string })[] };
    const all = await readPages(rest, `commits/${commit}/status`, (page: Page) => page.statuses);
    return all.map((each) => statusCheck(each, each.status));
  },
  async required(branch) {
    type Branch = { enable_status_check: boolean; status_check_contexts: string[] | null };
    const found = await read<Branch>(rest, "branches/{branch}", { branch });
    // A pattern names no check to wait for. The server still holds the merge to it.
    return found.enable_status_check ? (found.status_check_contexts ?? []).filter((name) => !/[*?[{]/.test(name)) : [];
  },
});

export async function openGitea({ origin, path, fork }: Place, caller: Caller): Promise<Project> {
  if (!origin) throw new ForgeError(`it is not clear which server has ${path}`, "put its whole URL in ship.repo");
  const signIn = `make a token at ${origin}/user/settings/applications, put it in GITEA_TOKEN, and set GITEA_HOST=${origin}`;
  const token = caller.env.GITEA_TOKEN || caller.env.FORGEJO_TOKEN;
  if (!token) throw new ForgeError(`you are not signed in to ${new URL(origin).host}`, signIn);
  // A server may be under a path of its own.
  const [repo = "", owner = "", ...under] = path.split("/").reverse();
  const baseUrl = [origin, ...under.reverse(), "api/v1"].join("/");
  const client = openOctokit({ title: "Gitea", signIn, baseUrl, token, isPaced: false }, caller);

  const { data } = await client.request("GET /repos/{owner}/{repo}", { owner, repo });
  const at = { owner: data.owner.login, repo: data.name };
  const rest = { client, at, pusher: fork?.split("/").at(-2) ?? at.owner };
  return {
    name: data.full_name,
    defaultBranch: data.default_branch,
    me: async () => (await client.request("GET /user")).data.login,
    canWrite: (login) => canWrite(rest, login, caller),
    issues: {
      ...restIssues(rest, { type: "issues", limit: PAGE }),
      labelling: (issue, label) => labelling(rest, issue, label),
    },
    pulls: pullsOf(rest),
    checks: checksOf(rest),
  };
}
