import { blockingFindings, missingReviews } from "../floor/review.js";
import { type Rule, tooClose, violation } from "./rule.js";

export const noPassOverAFinding: Rule<"inspected" | "landing"> = {
  id: "R1",
  name: "review",
  kinds: ["inspected", "landing"],
  check({ unit, event }) {
    const open = blockingFindings(unit).map(({ id }) => id);
    if (open.length === 0 || (event.kind === "inspected" && event.verdict !== "pass")) return undefined;
    const problem = `${unit.id} cannot pass while ${open.join(", ")} ${open.length > 1 ? "are" : "is"} open (R1)`;
    return violation(problem, "review-or-dismiss", unit.id, open[0]);
  },
};

export const onlyALaterRoundResolves: Rule<"reviewed"> = {
  id: "R1",
  name: "review",
  kinds: ["reviewed"],
  check({ unit, event: { resolved = [], round = 0, verdict } }) {
    const earlier = verdict === "crashed" ? [] : (unit.review?.findings.filter((each) => each.round < round) ?? []);
    const wrong = resolved.find((id) => !earlier.some((finding) => finding.id === id));
    return wrong === undefined
      ? undefined
      : violation(`only a later round can resolve ${wrong} (R1)`, "review", unit.id);
  },
};

export const onlyAnotherDismisses: Rule<"finding_response"> = {
  id: "R1",
  name: "review",
  kinds: ["finding_response"],
  check({ unit, event: { finding, verdict, session } }) {
    if (!unit.review?.findings.some(({ id, state }) => id === finding && state === "open"))
      return violation(`${unit.id} has no open finding ${finding}`, "see-findings", unit.id);
    return verdict === "dismissed" && (!session || unit.workerSessions.includes(session))
      ? tooClose(`only someone who has not worked on ${unit.id} can dismiss ${finding} (R1, T4)`)
      : undefined;
  },
};

export const everySeatHasItsSay: Rule<"inspected"> = {
  id: "P1",
  name: "panel",
  kinds: ["inspected"],
  check({ unit, event: { verdict, tree, review_required } }) {
    const missing = verdict === "pass" && (review_required || unit.review?.panel) ? missingReviews(unit, tree) : [];
    if (missing.length === 0) return undefined;
    return violation(`${unit.id} has no review of tree ${tree} from ${missing.join(", ")} (P1)`, "review", unit.id);
  },
};
