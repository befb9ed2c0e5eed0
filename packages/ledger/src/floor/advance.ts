import type { Draft, Kind, ReworkCause } from "../events/types.js";
import { personChanges } from "./advance-person.js";
import { runChanges } from "./advance-runs.js";
import { scrutinyChanges, withGrants } from "./advance-scrutiny.js";
import { auditChanges, signersAfter } from "./audits.js";
import { type Change, type Changes, unmeasured, withAttempt } from "./change.js";
import { courseAfterMove, courseAfterReview, courseAfterVerdict } from "./direction.js";
import { onceAccepted } from "./handoff.js";
import { isParked } from "./objections.js";
import { UNORDERED } from "./order.js";
import { unmeasurable, withReading } from "./readings.js";
import { reviewAfterVerdict, reviewChanges } from "./review.js";
import { reworkOf } from "./rework.js";
import { NO_RUNS } from "./spend.js";
import type { Rework, Unit } from "./unit.js";

/** The cause of the failure may have been mended outside the tree, so the same tree may be handed in again. */
function secondChance(unit: Unit): Rework | undefined {
  // To retry a unit whose gate was laid to the machine is to say that the work can mend it.
  const doubt = unit.status === "finished" && unmeasurable(unit);
  if (doubt) return { causes: ["gate"], failed: [doubt], outside: [], markers: [] };
  return unit.rework && { ...unit.rework, tree: undefined };
}

function conflictAfter(unit: Unit, { conflicts: paths, commit, again }: Draft<"rebased">): Unit["conflict"] {
  const { conflict, base, pass, snapshot } = unit;
  if (paths.length === 0) return conflict;
  if (again && conflict) return { ...conflict, paths, commit };
  return { paths, commit, count: (conflict?.count ?? 0) + 1, work: { base, snapshot: pass?.commit ?? snapshot } };
}

/** A unit that goes back for one of these reasons spends no attempt. */
const NO_FAILURE: readonly ReworkCause[] = ["conflict", "granted", "rejected", "moved"];

const SAID_LENGTH = 500;

const changes: Changes = {
  ...runChanges,
  ...scrutinyChanges,
  ...reviewChanges,
  ...personChanges,
  ...auditChanges,
  amended: (unit, { brief, sha256, title, header, checkout, remeasure }) => ({
    brief: { path: brief, sha256, title, header, checkout },
    header: withGrants(header, unit.granted),
    unapproved: undefined,
    // Readings name their command and stay true. The owns check and a pass were given under the old header.
    ownsChecks: [],
    checked: undefined,
    pass: undefined,
    rework: secondChance(unit),
    status: unit.status === "passed" || isParked(unit) || remeasure ? "finished" : unit.status,
    ...(remeasure && {
      reason: undefined,
      failures: Math.max(unit.failures - 1, 0),
      failed: unit.failed?.slice(0, -1),
    }),
  }),
  brief_approved: () => ({ unapproved: undefined }),
  withdrawn: (_, { note }) => ({ ...unmeasured, status: "withdrawn", reason: note, rework: undefined }),
  blocked: (_, { reason, role, question }) => ({
    ...(question && { question, asker: "director" }),
    status: "blocked",
    reason,
    pass: undefined,
    verdict: undefined,
    unjudged: role === undefined ? undefined : true,
  }),
  stopped: (_, { session, note, taken }) => ({ stopped: { session, note, taken } }),
  retried(unit) {
    // A unit that was only stopped goes on from where it was.
    if (unit.stopped && unit.status !== "blocked" && unit.status !== "rejected")
      return { stopped: undefined, runs: undefined };
    if (unit.status === "blocked" && unit.unjudged)
      return { status: "finished", runs: undefined, unjudged: undefined, stopped: undefined, reason: undefined };
    return {
      status: unit.attempt ? "needs-correction" : "planned",
      failures: 0,
      runs: undefined,
      ladderStep: unit.ladderStep && { ...unit.ladderStep, failures: 0 },
      review: unit.review && { ...unit.review, returns: 0 },
      providerErrors: undefined,
      failed: undefined,
      question: undefined,
      undirected: undefined,
      stopped: undefined,
      reason: undefined,
      rework: secondChance(unit),
    };
  },

  signal: (unit, { signal, attempt, note, path }) => ({
    signals: [...unit.signals, { signal, attempt, note, path }],
    ...(signal === "no-direction" && { undirected: undefined }),
  }),
  directed: (unit, event) => ({ course: courseAfterReview(unit.course, event), undirected: undefined }),
  guarded: ({ undirected = [] }, { verdict, summary, issues }) =>
    verdict === "fail" ? { undirected: [...undirected, { summary, issues }] } : {},
  validated: (unit, event) => ({ readings: withReading(unit.readings, event) }),
  owns_checked(unit, event) {
    const { tree, commit, changed, outside, markers, unsaved, sensitive } = event;
    const { outside_omitted, markers_omitted, sensitive_omitted } = event;
    const omitted = { outside_omitted, markers_omitted, sensitive_omitted };
    const check = { tree, commit, changed, outside, markers, unsaved, sensitive, ...omitted };
    const ownsChecks = [...unit.ownsChecks.filter((old) => old.tree !== tree), check];
    // What the formatter wrote is no person's edit.
    return { snapshot: commit, unsaved, ownsChecks, ...(event.formatted && { left: commit }) };
  },
  inspected(unit, { verdict, tree, commit, causes = [], failure, note }) {
    const attempt = verdict === "escalate" ? unit.attempt : withAttempt(unit, { scored: true });
    const judged = {
      verdict,
      attempt,
      unjudged: undefined,
      moved: verdict === "escalate" ? unit.moved : undefined,
      course: courseAfterVerdict(unit.course, verdict),
      review: reviewAfterVerdict(unit, causes),
      pass: undefined,
      deferred: undefined,
      reason: undefined,
    };
    if (verdict === "pass") {
      const handoff = unit.handoff && onceAccepted(unit.handoff);
      return { ...judged, status: "passed", pass: { tree, commit }, rework: undefined, handoff };
    }
    const rework = reworkOf(unit, tree, causes, note);
    if (verdict === "scrap") return { ...judged, rework, status: "rejected", reason: note ?? "scrapped" };
    // A parked tree has not failed.
    if (verdict === "escalate")
      return { ...judged, rework: { ...rework, tree: undefined }, status: "blocked", reason: note ?? "escalated" };
    const { ladderStep } = unit;
    const sentBack = { ...judged, rework, status: "needs-correction" } as const;
    // A second verdict against work that has already failed spends no second attempt.
    const isCounted = unit.attempt?.scored && ["needs-correction", "blocked"].includes(unit.status) && !isParked(unit);
    if (isCounted || causes.some((cause) => NO_FAILURE.includes(cause))) return sentBack;
    return {
      ...sentBack,
      failures: unit.failures + 1,
      // A fallback's failure is not that of the model that it stood in for.
      ladderStep:
        ladderStep && ladderStep.model !== unit.attempt?.model
          ? { ...ladderStep, failures: ladderStep.failures + 1 }
          : ladderStep,
      failed: [
        ...(unit.failed ?? []),
        {
          ...{ tree, failure, causes, attempt: unit.attempt?.id, session: unit.attempt?.session?.id },
          gates: rework.failed.map(({ command }) => command),
          said: (unit.handoff?.summary || unit.lastWords)?.slice(0, SAID_LENGTH),
        },
      ],
      // A run that stalled or crashed says nothing about the approach.
      undirected: causes.includes("unclean") ? undefined : [],
    };
  },

  rebased: (unit, event) => {
    const { base, commit, stacked_on, restores, again, conflicts } = event;
    const isRemedy = restores || (again && conflicts.length === 0);
    return {
      ...unmeasured,
      conflict: conflictAfter(unit, event),
      // A verdict against the work stands, unless the move is itself the remedy.
      status:
        isRemedy || unit.status === "passed" || isParked(unit) || unit.course?.awaits || !unit.rework
          ? "finished"
          : unit.status,
      base,
      snapshot: commit,
      left: commit,
      // Other units have done the work in its place.
      ...(unit.course?.next === "measure" && { unsaved: undefined, handoff: undefined }),
      stackedOn: stacked_on,
      startedOn: unit.startedOn ?? { base: unit.base ?? base, stackedOn: unit.stackedOn },
      moved: true,
      course: restores
        ? unit.course && { ...unit.course, next: undefined, awaits: undefined }
        : courseAfterMove(unit.course, unit.base),
    };
  },
  landing: (_, { branch, from, commit, head, tree, checks, remote }) => ({
    [remote ? "shipping" : "landing"]: { branch, from, commit, head, tree, checks },
    deferred: undefined,
  }),
  shipped: (unit, { pr }) => ({ pr: pr ?? unit.pr, pullWait: undefined }),
  pull_waits: (_, { pr, url, state, blocked, note, ...event }) => ({
    pullWait: { pr, url, for: event.for, state, blocked, note },
  }),
  pull_changed: () => ({ pullWait: undefined }),
  pull_reviewed({ pull }, { pr, tree, heard, asked }) {
    const past = pull?.pr === pr ? pull : { tree, heard: [], asked: [] };
    return {
      pull: { pr, tree: tree ?? past.tree, heard: [...past.heard, ...heard], asked: [...past.asked, ...asked] },
      pullWait: undefined,
    };
  },
  landing_deferred: (_, { branch, from, commit, reason, fix, cause }) => ({
    landing: undefined,
    shipping: undefined,
    pullWait: undefined,
    deferred: { branch, from, commit, reason, fix, cause },
  }),
  excepted: (_, { commit }) => ({ excepted: commit }),
  landed: ({ pass }, { branch, commit }) => ({
    ...unmeasured,
    status: "landed",
    checked: undefined,
    conflict: undefined,
    landing: undefined,
    shipping: undefined,
    landed: { branch, commit, snapshot: pass?.commit },
  }),
  land_corrected: ({ landed }, { commit }) => ({ landed: landed && { ...landed, commit } }),
  reverted: (_, { by }) => ({ status: "withdrawn", reason: `it was taken out again by ${by}`, landed: undefined }),
};

/** The unit after one more of its events. Whether the event was allowed is for the rules to say. */
export function advance(unit: Unit | undefined, event: Draft, ts: string): Unit | undefined {
  if (event.kind === "planned") return { ...plan(unit, event, ts), signers: signersAfter(unit?.signers, event) };
  const change = Object.hasOwn(changes, event.kind) ? (changes[event.kind] as Change<Kind>) : undefined;
  return unit && change
    ? { ...unit, ...change(unit, event), signers: signersAfter(unit.signers, event), updatedAt: ts }
    : unit;
}

/** Planning again starts the unit over, but keeps its attempt numbers, its cost and who has worked on it. */
export function plan(before: Unit | undefined, event: Draft<"planned">, ts: string): Unit {
  const { task, brief, sha256, title, header, checkout, base, goal_id, proposed_by, parent, unapproved, reverts } =
    event;
  return {
    id: task,
    status: "planned",
    goal: goal_id ?? before?.goal,
    proposedBy: proposed_by,
    parent: parent ?? before?.parent,
    unapproved,
    reverts,
    order: UNORDERED,
    plannedAt: ts,
    updatedAt: ts,
    brief: { path: brief, sha256, title, header, checkout },
    header,
    base,
    attempts: before?.attempts ?? { r: 0, c: 0 },
    failures: 0,
    workerSessions: before?.workerSessions ?? [],
    review: before?.review && { ...before.review, returns: 0 },
    neighbours: [],
    signals: [],
    readings: [],
    ownsChecks: [],
    spend: before?.spend ?? NO_RUNS,
  };
}
