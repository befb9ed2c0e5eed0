import type { Check, Checks } from "../contract.js";
import { onStatus } from "../error.js";
import { type Status, stateOf, statusCheck } from "../rest/checks.js";
import type { Rest } from "../rest/issues.js";
import { lines } from "../words.js";

type Page = { statuses: (Status & { state: string })[] };

/** Older servers, some plans and some tokens have no rulesets or no Actions. */
const orNone = onStatus([403, 404], () => []);

/** A job's log, up to its last error. */
async function jobLog({ client, at }: Rest, job_id: number): Promise<string> {
  const { data } = await client.request("GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs", { ...at, job_id });
  const text = data instanceof ArrayBuffer ? new TextDecoder().decode(data) : String(data);
  const log = text.replace(/^\uFEFF?\d{4}-\S+Z /gm, "");
  const end = log.includes("##[error]") ? log.indexOf("\n", log.lastIndexOf("##[error]")) : -1;
  return end < 0 ? log : log.slice(0, end);
}

/** GitHub lists the latest run in each suite, and a workflow that starts again makes a new suite. */
async function newestRuns({ client, at }: Rest, ref: string) {
  const page = { ...at, per_page: 100 };
  const runs = await client.paginate("GET /repos/{owner}/{repo}/commits/{ref}/check-runs", { ...page, ref });
  if (new Set(runs.map(({ name }) => name)).size === runs.length) return runs;
  const workflows = await client
    .paginate("GET /repos/{owner}/{repo}/actions/runs", { ...page, head_sha: ref })
    .catch(orNone);
  const workflowOf = new Map(workflows.map((run) => [run.check_suite_id, `workflow ${run.workflow_id}`]));
  const keyOf = ({ app, name, check_suite: suite }: (typeof runs)[number]) =>
    JSON.stringify([app?.slug, app?.slug === "github-actions" && (workflowOf.get(suite?.id) ?? suite?.id), name]);
  // A run that was skipped says nothing, so it replaces none that ran.
  const hasRun = ({ conclusion }: (typeof runs)[number]) => Number(conclusion !== "skipped");
  const inOrder = runs.toSorted((a, b) => hasRun(a) - hasRun(b) || Number(a.id) - Number(b.id));
  return [...new Map(inOrder.map((run) => [keyOf(run), run])).values()];
}

export function checksOf(rest: Rest): Checks {
  const { client, at } = rest;
  return {
    async on(ref) {
      const runs = await newestRuns(rest, ref);
      const route = `GET /repos/{owner}/{repo}/commits/${ref}/status`;
      const pages = await client.paginate<Page>(route, { ...at, per_page: 100 });
      return [
        ...runs.map(
          ({ id, name, status, conclusion, app, output, details_url, started_at }): Check => ({
            name,
            state: status === "completed" ? stateOf(conclusion ?? "") : "pending",
            summary: lines(conclusion, output.title, output.summary, output.text, details_url),
            startedAt: started_at ?? undefined,
            log: app?.slug === "github-actions" ? () => jobLog(rest, Number(id)) : undefined,
          }),
        ),
        ...pages.flatMap(({ statuses }) => statuses).map((each) => statusCheck(each, each.state)),
      ];
    },
    async required(branch) {
      const { data } = await client.request("GET /repos/{owner}/{repo}/branches/{branch}", { ...at, branch });
      const rules = await client
        .paginate("GET /repos/{owner}/{repo}/rules/branches/{branch}", { ...at, branch, per_page: 100 })
        .catch(orNone);
      const ruled = rules.flatMap((rule) =>
        rule.type === "required_status_checks" ? (rule.parameters?.required_status_checks ?? []) : [],
      );
      return [...(data.protection?.required_status_checks?.contexts ?? []), ...ruled.map(({ context }) => context)];
    },
  };
}
