import type { Caller, Check, Checks, Place, Project } from "../contract.js";
import { ForgeError, ifMissing } from "../error.js";
import { lines } from "../words.js";
import { type Lab, openGitbeaker, PAGE } from "./api.js";
import { issuesOf } from "./issues.js";
import { pullsOf } from "./pulls.js";
import { tokenFor } from "./token.js";

/** The lowest role that may push. */
const DEVELOPER = 30;

const STATES: Readonly<Record<string, Check["state"]>> = {
  success: "passed",
  failed: "failed",
  skipped: "skipped",
  manual: "skipped",
  canceled: "void",
};

async function checksIn({ api }: Lab, project: number, commit: string): Promise<Check[]> {
  const statuses = await api.Commits.allStatuses(project, commit, { ...PAGE, all: false }).catch(ifMissing);
  // Each pipeline of the commit has its own jobs, and one that was skipped replaces none that ran.
  const hasRun = ({ status }: { status: string }) => Number(STATES[status] !== "skipped");
  const inOrder = (statuses ?? []).toSorted((a, b) => hasRun(a) - hasRun(b) || a.id - b.id);
  return Array.from(
    new Map(inOrder.map((each) => [each.name, each])).values(),
    ({ id, name, status, allow_failure, description, target_url, created_at }) => ({
      name,
      state: allow_failure && status === "failed" ? "passed" : (STATES[status] ?? "pending"),
      summary: lines(status, description, target_url),
      startedAt: created_at,
      // A status from outside is no job, and has no log.
      log: async () => (await api.Jobs.showLog(project, id).catch(ifMissing)) ?? "",
    }),
  );
}

const checksOf = (lab: Lab): Checks => ({
  // The pipeline of a fork's merge request runs in the fork, unless a member starts it.
  on: async (commit) =>
    (await Promise.all([...new Set([lab.id, lab.sourceId])].map((each) => checksIn(lab, each, commit)))).flat(),
  // GitLab requires a whole pipeline, and no job by name.
  required: async () => [],
});

export async function openGitLab(
  { origin = "https://gitlab.com", path, fork }: Place,
  caller: Caller,
): Promise<Project> {
  const { host } = new URL(origin);
  const signIn = `glab auth login --hostname ${host}, or set GITLAB_TOKEN and GITLAB_HOST=${origin}`;
  const token = await tokenFor(host, caller);
  if (!token) throw new ForgeError(`you are not signed in to ${host}`, signIn);
  const api = openGitbeaker({ title: "GitLab", signIn }, origin, token, caller);

  const project = await api.Projects.show(path);
  const { id } = project;
  const lab = { api, id, sourceId: fork ? (await api.Projects.show(fork)).id : id };
  return {
    name: project.path_with_namespace,
    defaultBranch: project.default_branch,
    me: async () => (await api.Users.showCurrentUser()).username,
    async canWrite(username) {
      const [user] = username ? await api.Users.all({ username }) : [];
      const member = user && (await api.ProjectMembers.show(id, user.id, { includeInherited: true }).catch(ifMissing));
      return (member?.access_level ?? 0) >= DEVELOPER;
    },
    issues: issuesOf(lab),
    pulls: pullsOf(lab, { squash: String(project.squash_option), hasTrains: project.merge_trains_enabled === true }),
    checks: checksOf(lab),
  };
}
