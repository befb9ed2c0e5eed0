import { addPull, closePull, headOf, mergeInto } from "./bare.js";
import { type Call, found, ok, paged, type Reply, type Routes, refusal } from "./reply.js";
import { addIssue, addNote, canWrite, type Issue, type Note, type Pull, START, type State } from "./state.js";

const SITE = "http://github.test";
const METHODS: Readonly<Record<string, string>> = {
  merge: "Merge commits",
  squash: "Squash merges",
  rebase: "Rebase merges",
};

const issueAt = ({ issues }: State, { parts }: Call) => found(issues.find(({ number }) => `${number}` === parts[0]));
const pullAt = ({ pulls }: State, { parts }: Call) => found(pulls[Number(parts[0]) - 1]);
const eitherAt = (state: State, call: Call) => state.pulls[Number(call.parts[0]) - 1] ?? issueAt(state, call);

const issueShown = ({ repo }: State, { number, title, body, author, isOpen, labellings, updatedAt }: Issue) => ({
  ...{ number, title, body: body || null, user: { login: author }, state: isOpen ? "open" : "closed" },
  ...{ html_url: `${SITE}/${repo}/issues/${number}`, updated_at: updatedAt },
  labels: labellings.map(({ label }) => ({ name: label })),
});

const pullShown = (state: State, pull: Pull) => ({
  ...{ number: pull.number, title: pull.title, body: pull.body, draft: pull.draft },
  html_url: `${SITE}/${state.repo}/pull/${pull.number}`,
  state: pull.closed ? "closed" : "open",
  merged_at: pull.closed?.at ?? null,
  merge_commit_sha: pull.closed?.mergedAs ?? null,
  head: { ref: pull.head, sha: headOf(state, pull) },
  base: { ref: pull.base },
});

const said = ({ id, author, body }: Note) => ({ id, user: { login: author }, body });
const commentShown = (note: Note) => ({ ...said(note), created_at: note.at });
const lineShown = ({ line, ...note }: Note) => ({
  ...commentShown(note),
  ...{ path: line?.path, line: line?.number, in_reply_to_id: line?.thread === note.id ? undefined : line?.thread },
});

const invalid = (detail: string) => refusal(422, "Validation Failed", detail);

function tooLong({ title = "", body = "" }: Call["fields"]): Reply | undefined {
  if (title.length > 256) return invalid("title is too long (maximum is 256 characters)");
  return body.length > 65_536 ? invalid("body is too long (maximum is 65536 characters)") : undefined;
}

function merge(state: State, call: Call): Reply {
  const { sha, merge_method = "merge", commit_title, commit_message } = call.fields;
  const pull = pullAt(state, call);
  if (!canWrite(call.login)) return refusal(403, "Resource not accessible");
  if (pull.closed) return refusal(405, "Pull Request is not mergeable");
  if (pull.draft) return refusal(405, "Pull Request is still a draft");
  if (!state.methods.includes(merge_method))
    return refusal(405, `${METHODS[merge_method]} are not allowed on this repository.`);
  const head = headOf(state, pull);
  if (sha && sha !== head) return refusal(409, "Head branch was modified. Review and try the merge again.");
  const passed = state
    .checksOn(head)
    .filter((check) => ["success", "skipped", "neutral"].includes(check.state ?? check.conclusion ?? ""));
  const missing = [...state.required, ...state.ruled].find((name) => !passed.some((check) => check.name === name));
  if (missing) return refusal(405, `Required status check "${missing}" is expected.`);
  const merged = mergeInto(state, pull, merge_method, `${commit_title}\n\n${commit_message}`);
  return ok({ sha: merged, merged: true, message: "Pull Request successfully merged" });
}

const ISSUES: Routes<State> = {
  "GET issues"(state, { url }) {
    const label = url.searchParams.get("labels");
    const open = state.issues.filter((each) => each.isOpen && each.labellings.some((put) => put.label === label));
    return paged(url, open, (issues) => issues.map((issue) => issueShown(state, issue)));
  },
  "POST issues": (state, { login, fields: { title = "", body = "" } }) =>
    ok(issueShown(state, addIssue(state, login, title, body)), 201),
  "GET issues/(\\d+)": (state, call) => ok(issueShown(state, issueAt(state, call))),
  "PATCH issues/(\\d+)": (state, call) =>
    ok(issueShown(state, Object.assign(issueAt(state, call), { isOpen: call.fields.state !== "closed" }))),
  "GET issues/(\\d+)/events": (state, call) =>
    paged(call.url, issueAt(state, call).labellings, (all) =>
      all.map(({ id, label, by, at }) => ({
        id,
        event: "labeled",
        label: { name: label },
        actor: { login: by },
        created_at: at,
      })),
    ),
  "GET issues/(\\d+)/comments": (state, call) =>
    paged(
      call.url,
      eitherAt(state, call)
        .notes.filter(({ line, verdict }) => !line && !verdict)
        .map(commentShown),
    ),
  "POST issues/(\\d+)/comments": (state, call) =>
    ok(commentShown(addNote(state, eitherAt(state, call), { author: call.login, body: `${call.fields.body}` })), 201),
  "PATCH issues/comments/(\\d+)"({ issues }, { parts, fields }) {
    const note = found(issues.flatMap(({ notes }) => notes).find(({ id }) => `${id}` === parts[0]));
    return ok(commentShown(Object.assign(note, { body: fields.body })));
  },
};

const PULLS: Routes<State> = {
  "GET pulls"(state, { url }) {
    const { head, base, state: wanted = "open" } = Object.fromEntries(url.searchParams);
    const labelOf = (pull: Pull) => `${pull.isFromFork ? "stranger" : state.repo.split("/")[0]}:${pull.head}`;
    const all = state.pulls
      .filter((pull) => (!head || head === labelOf(pull)) && (!base || base === pull.base))
      .filter(({ closed }) => wanted === (closed ? "closed" : "open"));
    return paged(url, all.reverse(), (pulls) => pulls.map((pull) => pullShown(state, pull)));
  },
  "POST pulls"(state, { fields }) {
    const { title = "", body = "", base = "", draft } = fields;
    const [owner, head = ""] = `${fields.head}`.split(":");
    const refused = tooLong(fields);
    if (refused) return refused;
    const pull = addPull(state, { title, body, head, base, draft: !!draft, isFromFork: owner === "stranger" });
    return pull ? ok(pullShown(state, pull), 201) : invalid(`A pull request already exists for ${head}.`);
  },
  "GET pulls/(\\d+)": (state, call) => ok(pullShown(state, pullAt(state, call))),
  "PATCH pulls/(\\d+)"(state, call) {
    const { state: next, ...words } = call.fields;
    if (next === "closed") closePull(state, pullAt(state, call));
    return tooLong(words) ?? ok(pullShown(state, Object.assign(pullAt(state, call), words)));
  },
  "PUT pulls/(\\d+)/merge": merge,
  "GET pulls/(\\d+)/reviews": (state, call) =>
    paged(
      call.url,
      pullAt(state, call).notes.flatMap(({ verdict, ...note }) =>
        verdict
          ? { ...said(note), state: verdict === "approve" ? "APPROVED" : "CHANGES_REQUESTED", submitted_at: note.at }
          : [],
      ),
    ),
  "GET pulls/(\\d+)/comments": (state, call) =>
    paged(
      call.url,
      pullAt(state, call)
        .notes.filter(({ line }) => line)
        .map(lineShown),
    ),
  "POST pulls/(\\d+)/comments/(\\d+)/replies"(state, call) {
    const { line } = found(pullAt(state, call).notes.find(({ id }) => `${id}` === call.parts[1]));
    return ok(
      lineShown(addNote(state, pullAt(state, call), { author: call.login, body: `${call.fields.body}`, line })),
      201,
    );
  },
};

/** Each job is in a suite of its own, as when its workflow has been started anew. */
const jobsOn = (state: State, commit = "") => state.checksOn(commit).filter((check) => !check.state);

const CHECKS: Routes<State> = {
  "GET commits/(\\w+)/check-runs"(state, { url, parts }) {
    const runs = jobsOn(state, parts[0]).map((check, suite) => ({
      ...{ id: state.jobs.push(check), name: check.name, conclusion: check.conclusion ?? null, details_url: null },
      ...{ status: check.conclusion ? "completed" : "in_progress", started_at: check.startedAt ?? START },
      ...{ app: { slug: "github-actions" }, check_suite: { id: suite } },
      output: { title: null, summary: null, text: null },
    }));
    return paged(url, runs, (check_runs) => ({ total_count: runs.length, check_runs }));
  },
  "GET actions/runs"(state, { url }) {
    const jobs = jobsOn(state, url.searchParams.get("head_sha") ?? "");
    const runs = jobs.map(({ workflow = 1 }, suite) => ({ check_suite_id: suite, workflow_id: workflow }));
    return paged(url, runs, (workflow_runs) => ({ total_count: runs.length, workflow_runs }));
  },
  "GET commits/(\\w+)/status"(state, { url, parts: [sha = ""] }) {
    const all = state
      .checksOn(sha)
      .flatMap(({ name, state, log = null }) =>
        state ? { context: name, state, description: log, target_url: null, created_at: START } : [],
      );
    return paged(url, all, (statuses) => ({ sha, url: url.href, total_count: all.length, statuses }));
  },
  "GET actions/jobs/(\\d+)/logs": (_, { parts }) => ({
    ...ok("", 302),
    headers: { location: `http://logs.github.test/logs/${parts[0]}` },
  }),
  "GET /logs/(\\d+)"({ jobs }, { parts }) {
    const log = jobs[Number(parts[0]) - 1]?.log;
    return log ? ok(log.replace(/^/gm, "2026-01-01T00:00:00.0000000Z ")) : refusal(410, "Gone");
  },
  "GET branches/.+": ({ required }) => ok({ protection: { required_status_checks: { contexts: required } } }),
  "GET rules/branches/.+"({ ruled }, { url }) {
    const required_status_checks = ruled.map((context) => ({ context }));
    return paged(url, [
      { type: "deletion" },
      { type: "required_status_checks", parameters: { required_status_checks } },
    ]);
  },
};

/** The part of GitHub's REST API that flywheel uses. */
export const GITHUB_REST: Routes<State> = {
  "GET ": ({ repo }) => ok({ full_name: repo, default_branch: "main" }),
  "GET collaborators/(.+)/permission": (_, { parts: [login = ""] }) =>
    ok({ permission: canWrite(login) ? "write" : "read" }),
  ...ISSUES,
  ...PULLS,
  ...CHECKS,
};
