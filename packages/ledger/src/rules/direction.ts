import { type Rule, violation } from "./rule.js";

export const aModelsBriefWaitsForApproval: Rule<"dispatched" | "validated"> = {
  id: "proposal",
  kinds: ["dispatched", "validated"],
  check: ({ unit: { id, unapproved, proposedBy } }) =>
    unapproved &&
    violation(`the ${proposedBy} wrote the brief of ${id}, and used ${unapproved.join(", ")}`, "approve-brief", id),
};

export const directionFollowsFailure: Rule<"directed" | "guarded"> = {
  id: "direction",
  kinds: ["directed", "guarded"],
  check({ unit: { id, status, course }, event }) {
    if (course?.awaits) return violation(`${id} waits for ${course.awaits.join(", ")}`, "carry-on");
    if (status === "needs-correction" || (status === "blocked" && event.kind === "guarded")) return undefined;
    return violation(`${id} has no failure to review: it is ${status}`, "see-unit", id);
  },
};

export const aDecisionIsFollowed: Rule<"dispatched"> = {
  id: "direction",
  kinds: ["dispatched"],
  check({ unit: { id, course }, event }) {
    if (course?.awaits) return violation(`${id} waits for ${course.awaits.join(", ")}`, "carry-on");
    if (course?.next !== "fresh" || (event.attempt.startsWith("r") && event.resumes === undefined)) return undefined;
    return violation(`${id} must start afresh, in a new session`, "dispatch", id);
  },
};
