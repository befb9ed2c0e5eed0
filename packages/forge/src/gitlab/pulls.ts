import type { DiscussionNoteSchema, MergeRequestSchema } from "@gitbeaker/core";
import type { MergeAnswer, MergeOrder, Pull, Pulls, Remark } from "../contract.js";
import { bareTitle, titleAfter } from "../draft-title.js";
import { onStatus } from "../error.js";
import { type DatedRemark, oldestFirst } from "../words.js";
import { type Lab, PAGE } from "./api.js";
import { commentOf, isOpenlySaid } from "./issues.js";

const DRAFT = "Draft: ";

/** How the project has set its merges up. */
interface Settings {
  readonly squash: string;
  readonly hasTrains: boolean;
}

function pullOf(request: MergeRequestSchema): Pull {
  const { iid, web_url, title, description, state, draft, sha, target_branch, merged_at, updated_at } = request;
  // A fast-forward makes no merge commit.
  const commit = request.merge_commit_sha ?? request.squash_commit_sha ?? sha;
  return {
    ...{ number: iid, url: web_url, title: bareTitle(title), body: description ?? "", draft },
    ...{ head: sha, branch: target_branch, isMergeable: request.detailed_merge_status === "mergeable" },
    state: state === "merged" || state === "closed" ? state : "open",
    merge: state === "merged" ? { commit, at: merged_at ?? updated_at } : undefined,
  };
}

async function remarks({ api, id }: Lab, number: number): Promise<Remark[]> {
  const discussions = await api.MergeRequestDiscussions.all(id, number, PAGE);
  const { approved_by = [] } = await api.MergeRequestApprovals.showConfiguration(id, { mergerequestIId: number });
  const reviewers = await api.MergeRequests.showReviewers(id, number);
  const notes = discussions.flatMap((discussion) => discussion.notes ?? []);

  // A verdict has neither an id nor a time, but the note that GitLab writes of it has both.
  function verdict(kind: Remark["kind"], author: string, said: string): DatedRemark {
    const note = notes.findLast((each) => each.system && each.author.username === author && each.body.startsWith(said));
    return { id: `${kind}-${author}-${note?.id ?? 0}`, kind, author, body: "", at: note?.created_at ?? "1970" };
  }
  function remarkOf(note: DiscussionNoteSchema, thread: string | undefined): DatedRemark {
    const { new_path: path, new_line, old_line } = Object(note.position);
    const where = thread === undefined ? {} : { thread, path, line: new_line ?? old_line ?? undefined };
    return { ...commentOf(note), kind: thread === undefined ? "comment" : "thread", at: note.created_at, ...where };
  }
  return oldestFirst([
    ...approved_by.map(({ user }) => verdict("approve", user.username, "approved this")),
    ...reviewers.flatMap(({ user, state }) =>
      state === "requested_changes" ? verdict("request-changes", user.username, "requested changes") : [],
    ),
    ...discussions.flatMap(({ id: thread, individual_note, notes = [] }) =>
      notes.filter(isOpenlySaid).map((note) => remarkOf(note, individual_note ? undefined : thread)),
    ),
  ]);
}

const THINKING = ["unchecked", "checking", "preparing", "approvals_syncing"];
const UNREVIEWED = ["not_approved", "requested_changes", "discussions_not_resolved"];

async function merge({ api, id }: Lab, settings: Settings, number: number, order: MergeOrder): Promise<MergeAnswer> {
  const status: string = (await api.MergeRequests.show(id, number)).detailed_merge_status;
  const why = `GitLab says: ${status.replaceAll("_", " ")}`;
  if (THINKING.includes(status)) return { kind: "later", why };
  if (UNREVIEWED.includes(status)) return { kind: "review", why };
  // This pipeline may be one of the merged result, which reports on another commit than the head.
  const autoMerge = status === "ci_still_running";
  if (status !== "mergeable" && !autoMerge) return { kind: "refused", why };

  const squash = settings.squash === "always" || (settings.squash !== "never" && order.methods[0] === "squash");
  const asked = { sha: order.head, squash, ...(autoMerge && { autoMerge }) };
  const words = { [squash ? "squashCommitMessage" : "mergeCommitMessage"]: `${order.title}\n\n${order.message}` };
  // Servers before 17.11 know `auto_merge` only by the older names.
  const sent = settings.hasTrains
    ? api.MergeTrains.addMergeRequest(id, number, { ...asked, whenPipelineSucceeds: autoMerge || undefined })
    : api.MergeRequests.merge(id, number, { ...asked, ...words, mergeWhenPipelineSucceeds: autoMerge || undefined });
  return sent.then(
    (): MergeAnswer => ({ kind: settings.hasTrains || autoMerge ? "queued" : "merged" }),
    onStatus([400, 401, 403, 405, 406, 409, 422], ({ message }): MergeAnswer => ({ kind: "refused", why: message })),
  );
}

export function pullsOf(lab: Lab, settings: Settings): Pulls {
  const { api, id, sourceId } = lab;
  return {
    get: async (number) => pullOf(await api.MergeRequests.show(id, number)),
    async findOpen({ source: sourceBranch, branch: targetBranch }) {
      const open = await api.MergeRequests.all({ projectId: id, state: "opened", sourceBranch, targetBranch });
      const found = open.find(({ source_project_id }) => source_project_id === sourceId);
      return found && pullOf(found);
    },
    async lastMerged(targetBranch) {
      const newest = { orderBy: "updated_at", perPage: 10, maxPages: 1 } as const;
      return (await api.MergeRequests.all({ projectId: id, state: "merged", targetBranch, ...newest })).map(pullOf);
    },
    async create({ source, branch }, { title, body: description }, draft) {
      const whole = (draft ? DRAFT : "") + bareTitle(title);
      return pullOf(
        await api.MergeRequests.create(sourceId, source, branch, whole, { description, targetProjectId: id }),
      );
    },
    async edit(pull, change) {
      await api.MergeRequests.edit(id, pull.number, {
        title: titleAfter(pull, change, DRAFT),
        description: change.body,
      });
    },
    close: async (number) => void (await api.MergeRequests.edit(id, number, { stateEvent: "close" })),
    remarks: (number) => remarks(lab, number),
    async reply(number, { thread }, body) {
      if (thread === undefined) await api.MergeRequestNotes.create(id, number, body);
      else await api.MergeRequestDiscussions.addNote(id, number, thread, body);
    },
    merge: ({ number }, order) => merge(lab, settings, number, order),
    // It is set on a train as well.
    isQueued: async (number) => (await api.MergeRequests.show(id, number)).merge_when_pipeline_succeeds,
  };
}
