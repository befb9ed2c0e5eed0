import { awaitsApproval, hasUntold, isInFlight } from "../floor/unit.js";
import { type Rule, violation } from "./rule.js";

export const aPersonIsWaitedFor: Rule<"landing" | "landed"> = {
  id: "person",
  kinds: ["landing", "landed"],
  check({ unit, event }) {
    const { id, stopped } = unit;
    // The branch may have moved already.
    if (event.kind === "landed" && (unit.landing || unit.shipping || unit.excepted)) return undefined;
    if (awaitsApproval(unit)) return violation(`${id} awaits approval`, "approve", id);
    if (stopped?.taken) return violation(`${stopped.session} has taken ${id}`, "hand-back", id);
    return hasUntold(unit) ? violation(`${id} was steered, and its worker has not heard`, "carry-on") : undefined;
  },
};

export const onlyAQuestionIsAnswered: Rule<"answered"> = {
  id: "person",
  kinds: ["answered"],
  check: ({ unit: { id, question } }) => (question ? undefined : violation(`${id} has asked nothing`, "steer", id)),
};

export const aTakenUnitIsHandedBack: Rule<"handed_back" | "retried"> = {
  id: "person",
  kinds: ["handed_back", "retried"],
  check({ unit, event }) {
    const { id, stopped } = unit;
    if (event.kind === "handed_back")
      return stopped?.taken && !isInFlight(unit) ? undefined : violation(`nobody has taken ${id}`, "take", id);
    return stopped?.taken && violation(`${stopped.session} has taken ${id}`, "hand-back", id);
  },
};
