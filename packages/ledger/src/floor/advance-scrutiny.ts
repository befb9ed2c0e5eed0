import type { Draft, Header, Objection } from "../events/types.js";
import { objectionsIn, pathsOfKind } from "./objections.js";
import type { OwnsCheck, Unit } from "./unit.js";

/** A header with the paths that the unit was granted since it was planned. */
export const withGrants = (header: Header, granted: readonly string[] = []): Header =>
  granted.length === 0 ? header : { ...header, Owns: [...new Set([...header.Owns, ...granted])] };

function grant(unit: Unit, paths: readonly string[]): Partial<Unit> {
  if (paths.length === 0) return {};
  const granted = [...(unit.granted ?? []), ...paths];
  return {
    granted,
    firstGrant: unit.firstGrant ?? unit.attempt?.id,
    header: withGrants(unit.header, granted),
    ownsChecks: [],
  };
}

/** Adds what was found out about a tree to its check. */
const amendCheck = (unit: Unit, tree: string, found: readonly Objection[], change?: Partial<OwnsCheck>) => ({
  ownsChecks: unit.ownsChecks.map((check) =>
    check.tree === tree ? { ...check, ...change, objections: [...(check.objections ?? []), ...found] } : check,
  ),
});

const settle = ({ settled }: Unit, tree: string, objections: readonly Objection[]): Partial<Unit> => ({
  settled: { tree, objections: [...(settled?.tree === tree ? settled.objections : []), ...objections] },
});

type Requests = NonNullable<Draft<"report">["needs"]>;

const withRequests = (earlier: Requests | undefined, later: Requests): Requests => [
  ...(earlier ?? []).filter(({ path }) => !later.some((each) => each.path === path)),
  ...later,
];

/** How the events that question a passing tree, or settle the question, change a unit. */
export const scrutinyChanges = {
  // A reason that was given once stands for later attempts, and so does a need until it is weighed.
  report: (unit: Unit, { retests = [], needs, question, handoff, subject }: Draft<"report">): Partial<Unit> => ({
    needs: needs ? withRequests(unit.needs, needs) : unit.needs,
    question,
    handoff,
    ...(subject && { subject }),
    retests: withRequests(unit.retests, retests),
  }),
  granted: (unit: Unit, { paths, refused }: Draft<"granted">): Partial<Unit> => ({
    ...grant(unit, paths),
    needs: undefined,
    refusedNeeds: refused,
  }),
  yardsticks_checked: (unit: Unit, { tree, objections, failed }: Draft<"yardsticks_checked">) =>
    amendCheck(unit, tree, objections, { putBack: failed }),
  proof_checked: (unit: Unit, event: Draft<"proof_checked">) =>
    amendCheck(unit, event.tree, objectionsIn(event), { proof: event.result }),
  change_checked: (unit: Unit, { tree, objections, hollowed }: Draft<"change_checked">) => ({
    ...amendCheck(unit, tree, objections),
    checked: { tree, objections, hollowed },
  }),
  retest_accepted: (unit: Unit, { tree, paths, objections }: Draft<"retest_accepted">) =>
    settle(unit, tree, objections ?? paths.map((path) => ({ kind: "retest", path }))),
  approved: (unit: Unit, { tree, objections, as_it_is }: Draft<"approved">): Partial<Unit> => ({
    ...(as_it_is && unit.attempt && { attempt: { ...unit.attempt, accepted: true } }),
    ...settle(unit, tree, objections),
    approvedTree: tree,
    ...grant(unit, pathsOfKind(objections, "need")),
    ...(unit.status === "blocked" && { status: "finished", reason: undefined }),
    refusedNeeds: undefined,
    // What a worker did to git, or outside its cell, belongs to no tree, so it stays excused whatever the unit does next.
    signals: unit.signals.filter(({ signal }) => !objections.some(({ kind }) => kind === signal)),
  }),
};
