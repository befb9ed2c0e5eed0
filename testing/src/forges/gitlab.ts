import { addPull, closePull, headOf, mergeInto } from "./bare.js";
import { type Call, found, ok, paged, type Routes, refusal } from "./reply.js";
import {
  addIssue,
  addNote,
  canWrite,
  type Issue,
  lacksApproval,
  type Note,
  PEOPLE,
  type Pull,
  START,
  type State,
  verdictsOn,
} from "./state.js";

const SITE = "http://gitlab.test";
const [OWN, FORK] = [1, 2];
const STATUSES: Readonly<Record<string, string>> = { failure: "failed", cancelled: "canceled", pending: "running" };

const issueAt = ({ issues }: State, { parts }: Call) => found(issues.find(({ number }) => `${number}` === parts[0]));
const pullAt = ({ pulls }: State, { parts }: Call) => found(pulls[Number(parts[0]) - 1]);
const user = (username: string) => ({ id: PEOPLE.indexOf(username), username });

const issueShown = ({ repo }: State, { number, title, body, author, isOpen, labellings, updatedAt }: Issue) => ({
  ...{ iid: number, title, description: body || null, author: user(author), state: isOpen ? "opened" : "closed" },
  ...{ web_url: `${SITE}/${repo}/-/issues/${number}`, updated_at: updatedAt },
  labels: labellings.map(({ label }) => label),
});

function mergeStatus(state: State, pull: Pull): string {
  if (pull.closed) return "not_open";
  if (pull.draft) return "draft_status";
  if (lacksApproval(state, pull)) return "not_approved";
  const newest = state.checksOn(headOf(state, pull)).at(-1);
  return newest && !newest.conclusion ? "ci_still_running" : "mergeable";
}

const pullShown = (state: State, pull: Pull) => ({
  ...{ iid: pull.number, title: (pull.draft ? "Draft: " : "") + pull.title, description: pull.body, draft: pull.draft },
  ...{ source_project_id: pull.isFromFork ? FORK : OWN, source_branch: pull.head, target_branch: pull.base },
  ...{ sha: headOf(state, pull), merge_commit_sha: null, squash_commit_sha: pull.closed?.mergedAs ?? null },
  ...{ merged_at: pull.closed?.at ?? null, updated_at: START },
  web_url: `${SITE}/${state.repo}/-/merge_requests/${pull.number}`,
  state: pull.closed?.mergedAs ? "merged" : pull.closed ? "closed" : "opened",
  detailed_merge_status: mergeStatus(state, pull),
  merge_when_pipeline_succeeds: !!pull.isQueued && !pull.closed,
});

const noteShown = ({ id, author, body, at, line }: Note, system = false) => ({
  ...{ id, author: user(author), body, system, created_at: at, updated_at: at },
  ...(line && { position: { new_path: line.path, new_line: line.number, old_line: null } }),
});

/** A verdict is a note of the system's, with the reviewer's words in a note of their own. */
function discussionsOn({ notes }: Pull) {
  const threads = new Map<string, { individual_note: boolean; notes: object[] }>();
  const add = (id: string, note: object, individual_note: boolean) =>
    threads.set(id, { individual_note, notes: [...(threads.get(id)?.notes ?? []), note] });
  for (const note of notes) {
    const body = note.verdict === "approve" ? "approved this merge request" : "requested changes";
    if (note.verdict) add(`s${note.id}`, noteShown({ ...note, id: note.id + 10_000, body }, true), true);
    if (note.body) add(`d${note.line?.thread ?? note.id}`, noteShown(note), !note.line);
  }
  return Array.from(threads, ([id, thread]) => ({ id, ...thread }));
}

const titled = (title: string) => ({ draft: title.startsWith("Draft: "), title: title.replace(/^Draft: /, "") });

const noting = (at: (state: State, call: Call) => Issue | Pull) => (state: State, call: Call) => {
  const { line } = at(state, call).notes.find(({ id }) => `d${id}` === call.parts[1]) ?? {};
  return ok(noteShown(addNote(state, at(state, call), { author: call.login, body: `${call.fields.body}`, line })), 201);
};

const ISSUE = `projects/${OWN}/issues/(\\d+)`;
const PULL = `projects/${OWN}/merge_requests/(\\d+)`;

const ISSUES: Routes<State> = {
  [`GET projects/${OWN}/issues`](state, { url }) {
    const { labels, state: wanted } = Object.fromEntries(url.searchParams);
    const all = state.issues.map((issue) => issueShown(state, issue));
    return paged(
      url,
      all.filter((issue) => issue.state === wanted && issue.labels.includes(`${labels}`)),
    );
  },
  [`POST projects/${OWN}/issues`]: (state, { login, fields: { title = "", description = "" } }) =>
    ok(issueShown(state, addIssue(state, login, title, description)), 201),
  [`GET ${ISSUE}`]: (state, call) => ok(issueShown(state, issueAt(state, call))),
  [`PUT ${ISSUE}`]: (state, call) =>
    ok(issueShown(state, Object.assign(issueAt(state, call), { isOpen: call.fields.state_event !== "close" }))),
  [`GET ${ISSUE}/resource_label_events`]: (state, call) =>
    paged(call.url, issueAt(state, call).labellings, (all) =>
      all.map(({ id, label, by, at }) => ({
        id,
        action: "add",
        label: { name: label },
        user: user(by),
        created_at: at,
      })),
    ),
  [`GET ${ISSUE}/notes`](state, call) {
    const { notes, editedAt: at, author } = issueAt(state, call);
    const edits = at ? [noteShown({ id: 0, author, body: "changed the description", at }, true)] : [];
    const all = [...notes.map((note) => noteShown(note)), ...edits];
    return paged(call.url, call.url.searchParams.get("sort") === "asc" ? all : all.reverse());
  },
  [`POST ${ISSUE}/notes`]: noting(issueAt),
  [`PUT ${ISSUE}/notes/(\\d+)`](state, call) {
    const note = found(issueAt(state, call).notes.find(({ id }) => `${id}` === call.parts[1]));
    return ok(noteShown(Object.assign(note, { body: call.fields.body })));
  },
};

const PULLS: Routes<State> = {
  [`GET projects/${OWN}/merge_requests`](state, { url }) {
    const filters = ["state", "source_branch", "target_branch"] as const;
    const all = state.pulls.map((pull) => pullShown(state, pull));
    return paged(
      url,
      all.filter((pull) => filters.every((key) => (url.searchParams.get(key) ?? pull[key]) === pull[key])),
    );
  },
  "POST projects/(\\d)/merge_requests"(state, { parts, fields }) {
    const { title = "", description: body = "", source_branch: head = "", target_branch: base = "" } = fields;
    const pull = addPull(state, { ...titled(title), body, head, base, isFromFork: parts[0] === `${FORK}` });
    return pull ? ok(pullShown(state, pull), 201) : refusal(409, "Another open merge request already exists");
  },
  [`GET ${PULL}`]: (state, call) => ok(pullShown(state, pullAt(state, call))),
  [`PUT ${PULL}`](state, call) {
    const [pull, { title, description, state_event }] = [pullAt(state, call), call.fields];
    if (state_event === "close") closePull(state, pull);
    return ok(pullShown(state, Object.assign(pull, title && titled(title), description && { body: description })));
  },
  [`PUT ${PULL}/merge`](state, call) {
    const [pull, { sha, squash, squash_commit_message, merge_commit_message, auto_merge }] = [
      pullAt(state, call),
      call.fields,
    ];
    if (!canWrite(call.login)) return refusal(401, "401 Unauthorized");
    if (sha !== headOf(state, pull)) return refusal(409, "SHA does not match HEAD of source branch");
    if (auto_merge) pull.isQueued = true;
    else
      mergeInto(state, pull, squash ? "squash" : "merge", `${squash ? squash_commit_message : merge_commit_message}`);
    return ok(pullShown(state, pull));
  },
  [`POST projects/${OWN}/merge_trains/merge_requests/(\\d+)`](state, call) {
    pullAt(state, call).isQueued = true;
    return ok([], 201);
  },
  [`GET ${PULL}/discussions`]: (state, call) => paged(call.url, discussionsOn(pullAt(state, call))),
  [`POST ${PULL}/notes`]: noting(pullAt),
  [`POST ${PULL}/discussions/(\\w+)/notes`]: noting(pullAt),
  [`GET ${PULL}/approvals`]: (state, call) =>
    ok({
      approved_by: verdictsOn(pullAt(state, call)).flatMap(({ verdict, author }) =>
        verdict === "approve" ? { user: user(author) } : [],
      ),
    }),
  [`GET ${PULL}/reviewers`]: (state, call) =>
    ok(
      verdictsOn(pullAt(state, call)).map(({ verdict, author }) => ({
        user: user(author),
        state: verdict === "approve" ? "approved" : "requested_changes",
      })),
    ),
};

/** The part of GitLab's REST API that flywheel uses. */
export const GITLAB: Routes<State> = {
  "GET user": (_, { login }) => ok(user(login)),
  "GET users": (_, { url }) => ok(PEOPLE.filter((login) => login === url.searchParams.get("username")).map(user)),
  "GET projects/(\\w+%2F\\w+)"({ repo, hasQueue }, { parts: [path] }) {
    const id = found({ [repo]: OWN, "stranger/shop": FORK }[`${path}`]);
    const settings = { squash_option: "default_off", merge_trains_enabled: hasQueue };
    return ok({ id, path_with_namespace: path, default_branch: "main", ...settings });
  },
  [`GET projects/${OWN}/members/all/(\\d)`]: (_, { parts }) =>
    ok({ access_level: canWrite(`${PEOPLE[Number(parts[0])]}`) ? 30 : 20 }),
  [`GET projects/${OWN}/repository/commits/(\\w+)/statuses`]: (state, { url, parts: [sha = ""] }) =>
    paged(
      url,
      state.checksOn(sha).map((check) => {
        const { name, conclusion = "pending", startedAt: created_at = START } = check;
        const status = STATUSES[conclusion] ?? conclusion;
        return { id: state.jobs.push(check), name, status, allow_failure: false, description: null, created_at };
      }),
    ),
  [`GET projects/${OWN}/jobs/(\\d+)/trace`]: ({ jobs }, { parts }) => ok(found(jobs[Number(parts[0]) - 1]?.log)),
  ...ISSUES,
  ...PULLS,
};
