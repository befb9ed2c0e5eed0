import { type Draft, describeHollowing } from "@flywheel-factory/ledger";

/** How much a tree's passing gates were seen to say about the work in it. */
export interface Strength {
  /** In one line. */
  readonly text: string;
  /** Nothing was seen to test the work, and no inspector or person has weighed why. */
  readonly isLacking: boolean;
}

function describeProof({ result, note = "" }: Draft<"proof_checked">): string {
  switch (result) {
    case "proven":
      return "a gate fails without the fix";
    case "unproven":
      return "every gate passes without the fix";
    case "waived":
      return `its brief waives the proof of the fix (${note})`;
    case "exempt":
      return `the fix needs no failing test, since ${note}`;
    case "unbuilt":
      return "its tests use what the fix adds, so they could not be tried without it";
  }
}

/** The strength of a unit's latest measurement, from its events. */
export function strengthOf(events: readonly Draft[]): Strength {
  const latest = events.slice(events.findLastIndex(({ kind }) => kind === "owns_checked") + 1);
  const proof = latest.findLast((event) => event.kind === "proof_checked");
  const { hollowed } = latest.findLast((event) => event.kind === "change_checked") ?? {};
  const isUnnoticed = !!hollowed && hollowed.result !== "untested" && hollowed.unnoticed === hollowed.functions;
  const parts = [proof && describeProof(proof), hollowed && describeHollowing(hollowed)];
  return {
    text: parts.filter(Boolean).join("; ") || "no gate was shown to depend on the change",
    isLacking: proof?.result === "waived" || (isUnnoticed && proof?.result !== "proven"),
  };
}
