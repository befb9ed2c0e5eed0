import type { Pull, Pulls, Remark } from "../contract.js";
import { bareTitle, titleAfter } from "../draft-title.js";
import { onStatus } from "../error.js";
import { addComment, commentOf, loginOf, plainRemarks, type Rest, type User } from "../rest/issues.js";
import { tryMethods } from "../rest/merge-methods.js";
import { ONCE } from "../rest/octokit.js";
import { patchPull, type RestPull, restPullOf, restPulls } from "../rest/pulls.js";
import { type DatedRemark, oldestFirst } from "../words.js";
import { PAGE, read, readPages } from "./api.js";

const DRAFT = "WIP: ";

const VERDICTS: Readonly<Record<string, Remark["kind"]>> = {
  APPROVED: "approve",
  REQUEST_CHANGES: "request-changes",
  COMMENT: "comment",
};

const SAID = {
  wrongMethod: /merge style/i,
  later: /try again later/i,
  review: /approvals|requested changes|review requests/i,
};

const pullOf = (pull: RestPull): Pull => ({ ...restPullOf(pull), title: bareTitle(pull.title) });

type Said = { id: number; user: User; body: string };
type Review = Said & { state: string; dismissed: boolean; comments_count: number; submitted_at: string };
type LineComment = Said & Record<"position" | "original_position", number> & Record<"path" | "created_at", string>;

async function remarks(rest: Rest, number: number): Promise<Remark[]> {
  const found: DatedRemark[] = [];
  for (const review of await readPages(rest, `pulls/${number}/reviews`, (page: Review[]) => page)) {
    const [kind, at] = [VERDICTS[review.state], review.submitted_at];
    if (!kind) continue;
    if (!review.dismissed) found.push({ ...commentOf(review), id: `review-${review.id}`, kind, at });
    if (review.comments_count === 0) continue;
    for (const each of await read<LineComment[]>(rest, `pulls/${number}/reviews/${review.id}/comments`)) {
      // A thread is all that is said on one line. A line that was removed has a negative number.
      const { path, position, original_position } = each;
      const thread = `${position || -original_position} ${path}`;
      found.push({ ...commentOf(each), kind: "thread", at, thread, path, line: position || original_position });
    }
  }
  return oldestFirst([...found, ...(await plainRemarks(rest, number))]);
}

export function pullsOf(rest: Rest): Pulls {
  const { client, at, pusher } = rest;
  const post = (path: string, fields: object) =>
    client.request(`POST /repos/{owner}/{repo}/${path}`, { ...at, ...fields });
  return {
    ...restPulls(rest, pullOf),
    async findOpen({ source, branch }) {
      const page: object = { state: "open", limit: PAGE };
      const open = await client.paginate("GET /repos/{owner}/{repo}/pulls", { ...at, ...page });
      const isOurs = (owner: User) => loginOf(owner).toLowerCase() === pusher.toLowerCase();
      const found = open.find(
        ({ head, base }) => head.ref === source && base.ref === branch && isOurs(head.repo?.owner),
      );
      return found && pullOf(found);
    },
    async lastMerged(branch) {
      const closed = await read<RestPull[]>(rest, "pulls", { state: "closed", sort: "recentupdate", limit: 10 });
      return closed.map(pullOf).filter((pull) => pull.merge && pull.branch === branch);
    },
    async create({ source, branch }, { title, body }, draft) {
      const head = pusher === at.owner ? source : `${pusher}:${source}`;
      return pullOf(
        (await post("pulls", { title: (draft ? DRAFT : "") + bareTitle(title), body, head, base: branch })).data,
      );
    },
    async edit(pull, change) {
      await patchPull(rest, pull.number, { title: titleAfter(pull, change, DRAFT), body: change.body });
    },
    remarks: (number) => remarks(rest, number),
    async reply(number, { thread, path, line }, body) {
      if (thread === undefined) return addComment(rest, number, body);
      const comments = [{ path, body, [thread.startsWith("-") ? "old_position" : "new_position"]: line }];
      await post(`pulls/${number}/reviews`, { ...ONCE, event: "COMMENT", comments }).catch(
        // It looks the line up, and the correction may have taken that away.
        onStatus([404, 422, 500], () => addComment(rest, number, body)),
      );
    },
    merge({ number }, { head, methods, title, message }) {
      const words = { head_commit_id: head, MergeTitleField: title, MergeMessageField: message };
      return tryMethods(methods, (Do) => post(`pulls/${number}/merge`, { Do, ...words }), SAID);
    },
  };
}
