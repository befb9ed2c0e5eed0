import { join } from "node:path";
import { type BriefParts, composeBrief, type Finding, taskIdProblem } from "@flywheel-factory/brief";
import { FactoryError, refused } from "../basics/error.js";
import { replaceFile } from "../basics/replace-file.js";
import { briefNamed, canNameBrief } from "../run/briefs/brief-folder.js";
import { lint } from "../run/briefs/briefs.js";
import type { Context } from "../run/context.js";
import { openAnywhere, openProject, requirePlace } from "../run/forge/open-project.js";
import { introduce } from "../stations/plan/from-issue.js";
import { log } from "./log/log.js";

/** The issue, and the header that a person gives it. */
export interface IssueOptions extends Pick<BriefParts, "owns" | "gates" | "kind"> {
  /** Its number or its URL. */
  readonly issue: string;
  /** `OWNER/NAME`. By default the one that `ship` would use. */
  readonly repo?: string;
  readonly needs?: readonly string[];
  /** Replace the brief's file if there is one. */
  readonly force?: boolean;
  /** Whether to record the unit as planned. By default it is. */
  readonly plan?: boolean;
  readonly session?: string;
  readonly signal?: AbortSignal;
}

/** A brief that was written from an issue. */
export interface IssueBrief {
  readonly task: string;
  readonly path: string;
  readonly url: string;
  readonly planned: boolean;
  readonly findings: readonly Finding[];
}

/** The file to write. One that is there already keeps its ending, or the unit would have two. */
function placeFor({ layout, ledger }: Context, task: string, force = false): string {
  const problem =
    taskIdProblem(task) ?? (canNameBrief(task) ? undefined : `a drive would not take ${task}.txt for a brief`);
  if (problem) throw new FactoryError("usage", problem, "choose an id of letters, digits and dashes");
  const status = ledger.floor().unit(task)?.status;
  if (status && status !== "planned") throw refused("replan", `${task} is already ${status}`, "choose another id");
  const existing = briefNamed({ layout }, task);
  if ((existing || status) && !force)
    throw refused("brief", `${task} already has a brief`, "choose another id, or replace it with --force");
  return existing ?? join(layout.briefs, `${task}.txt`);
}

async function readIssue(context: Context, { issue: given, repo, signal }: IssueOptions) {
  const [, url, number] =
    /^(?:#?|(https?:\/\/\S+?)(?:\/-)?\/issues\/)([1-9]\d*)(?:[/?#]\S*)?$/.exec(given.trim()) ?? [];
  if (!number) throw new FactoryError("usage", `"${given}" is not an issue`, "give its number or its URL");
  const named = url ?? repo;
  const place = named === undefined ? undefined : requirePlace(named);
  const project = await (place?.origin ? openAnywhere(context, place, signal) : openProject(context, { repo, signal }));
  const issue = await project.issues.get(Number(number));
  if (issue) return issue;
  throw new FactoryError("environment", `${project.name} has no issue ${number}`, "check the number, and --repo");
}

/** Writes, lints and plans a brief from an issue. Its header comes from the options alone. */
export async function briefFromIssue(context: Context, task: string, options: IssueOptions): Promise<IssueBrief> {
  const { owns, needs = [], gates, kind, plan = true, session } = options;
  const path = placeFor(context, task, options.force);
  const issue = await readIssue(context, options);
  const { title, body, url } = issue;
  const brief = composeBrief({
    ...{ owns, needs, gates, kind, title, source: url },
    quotes: [{ intro: introduce(issue), quoted: body.trim() ? body : title }],
    checks: "What the issue asks for is done, and the gates pass.",
  });
  const findings = await lint(context, brief);
  const fatal = findings.filter((finding) => finding.fatal);
  if (fatal.length > 0) {
    const problem = `the brief could not be measured: ${fatal.map(({ message }) => message).join("; ")}`;
    throw new FactoryError("usage", problem, fatal.map(({ fix }) => fix).join("; "));
  }
  replaceFile(path, brief.text);
  if (plan) await log(context, [{ kind: "planned", task, brief: path, session, note: `from ${url}` }]);
  return { task, path: context.layout.recorded(path), url, planned: plan, findings };
}
