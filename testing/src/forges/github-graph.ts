import { headOf } from "./bare.js";
import { ok, type Routes } from "./reply.js";
import { lacksApproval, type Pull, type State } from "./state.js";

const complaint = (message: string) => ok({ errors: [{ type: "UNPROCESSABLE", message }] });

const standing = (state: State, pull: Pull) => ({
  id: `PR_${pull.number}`,
  reviewDecision: !state.needsApproval ? null : lacksApproval(state, pull) ? "REVIEW_REQUIRED" : "APPROVED",
  isMergeQueueEnabled: state.hasQueue,
  isInMergeQueue: !!pull.isQueued && !pull.closed,
});

/** The GraphQL operations that flywheel uses, known by their names. */
export const GITHUB_GRAPH: Routes<State> = {
  "POST /api/graphql"(state, { login, fields }) {
    const operation = /^\w+ (\w+)/.exec(fields.query ?? "")?.[1];
    const { number, input } = Object(fields.variables);
    const pull = state.pulls.find((each) => each.number === number || `PR_${each.number}` === input?.pullRequestId);
    const lastEditedAt = state.issues.find((each) => each.number === number)?.editedAt ?? null;
    if (operation === "me") return ok({ data: { viewer: { login } } });
    if (operation === "issue") return ok({ data: { repository: { found: { lastEditedAt } } } });
    if (!pull) return complaint("Could not resolve to a PullRequest.");
    if (operation === "pullRequest") return ok({ data: { repository: { found: standing(state, pull) } } });
    if (operation !== "enqueuePullRequest") pull.draft = operation === "convertPullRequestToDraft";
    else if (input.expectedHeadOid === headOf(state, pull)) pull.isQueued = true;
    else return complaint("The expected head does not match.");
    return ok({ data: {} });
  },
};
