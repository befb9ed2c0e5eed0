import type { MergeAnswer, MergeOrder, Pull, Pulls, Remark } from "../contract.js";
import { ForgeError, onStatus } from "../error.js";
import { addComment, commentOf, plainRemarks, type Rest } from "../rest/issues.js";
import { tryMethods } from "../rest/merge-methods.js";
import { ONCE } from "../rest/octokit.js";
import { patchPull, restPullOf, restPulls } from "../rest/pulls.js";
import { type DatedRemark, oldestFirst } from "../words.js";
import { askGraph, readFields } from "./graph.js";

const VERDICTS: Readonly<Record<string, Remark["kind"]>> = {
  APPROVED: "approve",
  CHANGES_REQUESTED: "request-changes",
  COMMENTED: "comment",
};

const SAID = {
  wrongMethod: /(merges|commits) are not allowed/i,
  later: /base branch was modified/i,
  review: /approving review|changes requested|code owner/i,
};

async function remarks(rest: Rest, pull_number: number): Promise<Remark[]> {
  const query = { ...rest.at, pull_number, per_page: 100 };
  const reviews = await rest.client.paginate("GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews", query);
  const threads = await rest.client.paginate("GET /repos/{owner}/{repo}/pulls/{pull_number}/comments", query);
  const unsent = reviews.flatMap(({ id, state }) => (state === "PENDING" ? id : []));
  return oldestFirst([
    ...reviews.flatMap((review): DatedRemark | [] => {
      const kind = VERDICTS[review.state];
      return kind ? { ...commentOf(review), id: `review-${review.id}`, kind, at: review.submitted_at ?? "" } : [];
    }),
    ...threads
      .filter((each) => !unsent.includes(each.pull_request_review_id ?? 0))
      .map(
        (each): DatedRemark => ({
          ...{ ...commentOf(each), id: `thread-${each.id}`, kind: "thread", at: each.created_at },
          ...{ thread: String(each.in_reply_to_id ?? each.id), path: each.path, line: each.line ?? each.original_line },
        }),
      ),
    ...(await plainRemarks(rest, pull_number)),
  ]);
}

async function mutate(rest: Rest, mutation: string, number: number, more: object = {}): Promise<void> {
  const { id } = await readFields<{ id: string }>(rest, "pullRequest", number, "id");
  const type = `${mutation.replace(/^./, (letter) => letter.toUpperCase())}Input`;
  const query = `mutation ${mutation}($input: ${type}!) { ${mutation}(input: $input) { clientMutationId } }`;
  await askGraph(rest, query, { input: { pullRequestId: id, ...more } });
}

interface Standing {
  readonly reviewDecision: string | null;
  readonly isMergeQueueEnabled: boolean;
  readonly isInMergeQueue: boolean;
}

const standingOf = (rest: Rest, number: number) =>
  readFields<Standing>(rest, "pullRequest", number, "reviewDecision isMergeQueueEnabled isInMergeQueue");

async function merge(rest: Rest, { number }: Pull, order: MergeOrder): Promise<MergeAnswer> {
  // These are asked first, since an administrator's merge would go past both the review and the queue.
  const { reviewDecision, isMergeQueueEnabled, isInMergeQueue } = await standingOf(rest, number);
  if (isInMergeQueue) return { kind: "queued" };
  if (reviewDecision && reviewDecision !== "APPROVED") return { kind: "review", why: "GitHub requires an approval" };
  if (isMergeQueueEnabled)
    return mutate(rest, "enqueuePullRequest", number, { expectedHeadOid: order.head }).then(
      (): MergeAnswer => ({ kind: "queued" }),
      onStatus([422], ({ message }): MergeAnswer => ({ kind: "refused", why: message })),
    );
  const words = { sha: order.head, commit_title: order.title, commit_message: order.message };
  const route = "PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge";
  return tryMethods(
    order.methods,
    (merge_method) => rest.client.request(route, { ...rest.at, pull_number: number, merge_method, ...words }),
    SAID,
  );
}

export function pullsOf(rest: Rest): Pulls {
  const { client, at, pusher } = rest;
  const list = async (query: object) =>
    (await client.request("GET /repos/{owner}/{repo}/pulls", { ...at, ...query })).data.map(restPullOf);
  return {
    ...restPulls(rest),
    findOpen: async ({ source, branch }) => (await list({ head: `${pusher}:${source}`, base: branch }))[0],
    lastMerged: async (base) =>
      (await list({ state: "closed", base, sort: "updated", direction: "desc" })).filter((pull) => pull.merge),
    async create({ source, branch }, { title, body }, draft) {
      const asked = { ...at, title, body, head: `${pusher}:${source}`, base: branch, draft };
      const { data } = await client.request("POST /repos/{owner}/{repo}/pulls", asked).catch(
        onStatus([422], (error) => {
          const fix = /draft/i.test(error.message) ? "flywheel config set ship.draft false" : error.fix;
          throw new ForgeError(error.message, fix, error.status);
        }),
      );
      return restPullOf(data);
    },
    async edit(pull, { title, body, draft = pull.draft }) {
      if (title !== undefined || body !== undefined) await patchPull(rest, pull.number, { title, body });
      if (draft !== pull.draft)
        await mutate(rest, draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview", pull.number);
    },
    remarks: (number) => remarks(rest, number),
    async reply(pull_number, { thread }, body) {
      if (thread === undefined) return addComment(rest, pull_number, body);
      const route = "POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies";
      await client.request(route, { ...at, ...ONCE, pull_number, comment_id: Number(thread), body });
    },
    merge: (pull, order) => merge(rest, pull, order),
    isQueued: async (number) => (await standingOf(rest, number)).isInMergeQueue,
  };
}
