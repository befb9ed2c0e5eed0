import type { Draft, Header, Objection, ReworkCause } from "../events/types.js";
import type { Course } from "./direction.js";
import type { Tally } from "./spend.js";
import type { Review } from "./thread.js";

/** Where a unit's events stand in the ledger, each as a `seq`. Times cannot order them: a clock ties, and is set back. */
export interface Order {
  readonly planned: number;
  /** The latest event that changed it. */
  readonly updated: number;
  readonly landed?: number;
  /** Where each attempt began and, as `by-hand`, where work that no attempt made was last measured. */
  readonly work: Readonly<Record<string, number>>;
}

/** Where a unit stands. */
export type Status =
  | "planned"
  | "dispatched"
  | "running"
  | "finished"
  | "needs-correction"
  | "passed"
  | "rejected"
  | "blocked"
  | "lost"
  | "withdrawn"
  | "landed";

/** One gate's result on one tree. */
export type Reading = Omit<Draft<"validated">, "kind" | "task" | "attempt" | "commit" | "persona">;

type Omitted = "outside_omitted" | "markers_omitted" | "sensitive_omitted";

/** What one tree changed, against the unit's owns and its yardsticks. */
export interface OwnsCheck
  extends Pick<
    Draft<"owns_checked">,
    "tree" | "commit" | "changed" | "outside" | "markers" | "unsaved" | "sensitive" | Omitted
  > {
  readonly objections?: readonly Objection[];
  /** The gate that failed with the base's yardsticks put back. */
  readonly putBack?: Draft<"yardsticks_checked">["failed"];
  readonly proof?: Draft<"proof_checked">["result"];
}

/** Files that a unit owns, and that no snapshot takes. */
export type Unsaved = NonNullable<Draft<"owns_checked">["unsaved"]>;

/** How an attempt ended. */
export type Finish = Pick<
  Draft<"finished">,
  | "reason"
  | "cause"
  | "rc"
  | "note"
  | "steps"
  | "reset_at"
  | "gates_unrun"
  | "factory_edits"
  | "refused_hosts"
  | "reported"
>;

/** What a unit's worker says of its work. */
export type Handoff = NonNullable<Draft<"report">["handoff"]>;

/** One agent run on a unit. */
export interface Attempt
  extends Pick<Draft<"dispatched">, "worker" | "adapter" | "model" | "workdir" | "sha256" | "factory_files"> {
  readonly id: string;
  /** It ran in a checkout of the user's, not in a cell. */
  readonly inPlace: boolean;
  /** The agent's session, with whatever its adapter needs to resume it. */
  readonly session?: { readonly id: string; readonly state?: Draft<"started">["state"] };
  readonly finish?: Finish;
  /** It has had a verdict, so a later one changes no model's score. */
  readonly scored?: true;
  /** A person has taken its work as it is, whatever its worker said and however it ended. */
  readonly accepted?: true;
}

/** Why a unit went back to its worker, with the evidence. It stands until the next verdict. */
export interface Rework {
  readonly causes: readonly ReworkCause[];
  readonly note?: string;
  /** The tree that failed its gauges: handing it in again is no progress. */
  readonly tree?: string;
  readonly failed: readonly Reading[];
  readonly outside: readonly string[];
  readonly markers: readonly string[];
  /** How many more paths there are than those two lists name. */
  readonly outside_omitted?: number;
  readonly markers_omitted?: number;
  readonly unsaved?: Unsaved;
  /** What the worker must mend, or give a reason for. */
  readonly objections?: readonly Objection[];
  /** The gate that fails without the changes to yardsticks for which it gave no reason. */
  readonly putBack?: OwnsCheck["putBack"];
}

/** An attempt whose work was sent back. */
interface Failure extends Pick<Draft<"inspected">, "tree" | "failure" | "causes"> {
  readonly attempt?: string;
  readonly session?: string;
  /** The commands that failed. */
  readonly gates?: readonly string[];
  /** The start of what its worker said of it. */
  readonly said?: string;
}

/** A unit's latest audit. */
export interface Audit extends Pick<Draft<"audited">, "commit" | "verdict" | "findings"> {
  readonly settled?: Draft<"audit_settled">["verdict"];
}

/** Trouble that someone must see, such as `git-write`. */
export interface Signal {
  readonly signal: string;
  readonly attempt?: string;
  readonly note?: string;
  /** A file outside the cell that the worker wrote. */
  readonly path?: string;
}

/** What a person has said to a unit's worker, and the question that it answers. */
interface Message {
  readonly session: string;
  readonly text: string;
  readonly question?: string;
  readonly asker?: "director";
}

/** One piece of work, as the ledger describes it now. */
export interface Unit extends UnitNotes {
  readonly id: string;
  readonly status: Status;
  /** Why its work cannot be carried on, whatever its status. It must be planned again, or withdrawn. */
  readonly stranded?: string;
  /** Its brief is known only by hearsay: no copy is kept, and it is planned from its file before any work. */
  readonly provisional?: true;
  readonly goal?: string;
  /** The unit that a direction review planned it for. */
  readonly parent?: string;
  /** The unit whose landing it takes out. */
  readonly reverts?: string;
  readonly plannedAt: string;
  readonly updatedAt: string;
  readonly brief: {
    readonly path: string;
    readonly sha256: string;
    readonly title?: string;
    readonly header: Header;
    /** The branch that the main checkout was on when it was recorded. */
    readonly checkout?: string;
  };
  /** The header in force: the brief's, with its amendments and deltas. */
  readonly header: Header;
  /** The commit that its changes are counted from. */
  readonly base?: string;
  /** The latest snapshot of its work. */
  readonly snapshot?: string;
  /** What that snapshot lacks. */
  readonly unsaved?: Unsaved;
  /** How many fresh attempts and corrections it has had. */
  readonly attempts: { readonly r: number; readonly c: number };
  readonly attempt?: Attempt;
  /** Failed attempts since it was planned or last retried. */
  readonly failures: number;
  /** Those raised since it was planned, oldest first. */
  readonly signals: readonly Signal[];
  /** The latest reading of each gate on each tree, since the work last changed. */
  readonly readings: readonly Reading[];
  /** The latest owns check of each tree, oldest first. */
  readonly ownsChecks: readonly OwnsCheck[];
  readonly verdict?: Draft<"inspected">["verdict"];
  readonly pass?: { readonly tree: string; readonly commit: string };
  readonly rework?: Rework;
  /** Who stopped it. Nothing more is started on it until it is retried. */
  readonly stopped?: Pick<Draft<"stopped">, "session" | "note" | "taken">;
  /** What its worker says of the whole unit. Whatever was not done is among the caveats once a person has accepted that. */
  readonly handoff?: Handoff;
  /** The end of what a worker last said. */
  readonly lastWords?: string;
  /** What its worker, or its director, cannot go on without knowing. */
  readonly question?: string;
  /** Why it is blocked, rejected or withdrawn. */
  readonly reason?: string;
  /** The pull request that has been opened for it. */
  readonly pr?: number;
  /** `snapshot` is the one that had passed. */
  readonly landed?: Pick<Draft<"landed">, "branch" | "commit"> & { readonly snapshot?: string };
  readonly spend: Tally;
}

/**
 * What the rules and the stations keep about a unit for their own use.
 * @internal
 */
interface UnitNotes {
  readonly order: Order;
  /** The role that wrote its brief, and the keys in it that no person has approved. */
  readonly proposedBy?: string;
  readonly unapproved?: readonly string[];
  readonly course?: Course;
  /** Its code has failed, and no review has followed. These are the proposals that the guard has refused since. */
  readonly undirected?: readonly Pick<Draft<"guarded">, "summary" | "issues">[];
  /** Each failed attempt since it was planned or last retried. */
  readonly failed?: readonly Failure[];
  /** The snapshots of needs that are in its base, and were not on the branch then. */
  readonly stackedOn?: Draft<"rebased">["stacked_on"];
  /** Its work was put on a new base, and has had neither a worker nor a verdict since. */
  readonly moved?: true;
  /** Its `base` and `stackedOn` before its work was first moved. */
  readonly startedOn?: { readonly base: string; readonly stackedOn?: Draft<"rebased">["stacked_on"] };
  /** The snapshot that it was last left in by an agent, a move or a person who handed it back. `validate` does not change it. */
  readonly left?: string;
  /** The model that it is meant to run on, and `failures` when it came to that model. */
  readonly ladderStep?: { readonly model?: string; readonly failures: number };
  /** How often, since it last ran to an end, it was the first to meet a provider's error. */
  readonly providerErrors?: number;
  /** The runs that count towards its ceiling, since it was planned or last retried. */
  readonly runs?: number;
  /** It is blocked for want of a role's answer, so a retry goes back to the judging. */
  readonly unjudged?: true;
  /** Its latest conflict: where, how many it has had, the commit with both sides, and its work as that was before. */
  readonly conflict?: {
    readonly paths: readonly string[];
    readonly count: number;
    readonly commit: string;
    readonly work: { readonly base?: string; readonly snapshot?: string };
  };
  /** A worker has stopped with a background command running, which is forgiven once. */
  readonly abandonedJob?: true;
  /** Every session that worked on it; none of them may judge it. */
  readonly workerSessions: readonly string[];
  /** Every session that planned or judged it; none of them may audit it. */
  readonly signers?: readonly string[];
  readonly audit?: Audit;
  /** Units that ran in the same checkout while it was open. */
  readonly neighbours: readonly string[];
  /** What the checks last found. It outlasts the readings, since the next attempt may hand in the same tree. */
  readonly checked?: Pick<Draft<"change_checked">, "tree" | "objections" | "hollowed">;
  /** The worker's reasons, by path. */
  readonly retests?: Draft<"report">["retests"];
  /** The subject that its worker has given for its commit. */
  readonly subject?: string;
  /** Paths that the worker asked for, until they are granted or refused. */
  readonly needs?: Draft<"report">["needs"];
  readonly refusedNeeds?: readonly Objection[];
  readonly granted?: readonly string[];
  /** The attempt that was first granted a path. It may have stopped for want of it, so its failure is not counted. */
  readonly firstGrant?: string;
  /** What a person or the inspector has accepted, and on which tree. */
  readonly settled?: { readonly tree: string; readonly objections: readonly Objection[] };
  readonly review?: Review;
  /** What people have said to its worker, oldest first, and how many of those an attempt has been told. */
  readonly messages?: readonly Message[];
  readonly told?: number;
  /** Who has the `question`, if that is not its worker. */
  readonly asker?: Message["asker"];
  /** It lands only as a tree that a person has approved. */
  readonly needsApproval?: true;
  readonly approvedTree?: string;
  /** A move of the branch that was announced and has no recorded end. */
  readonly landing?: Pick<Draft<"landing">, "branch" | "from" | "commit" | "head" | "tree" | "checks">;
  /** The same for a remote's branch, which only that remote can settle. */
  readonly shipping?: UnitNotes["landing"];
  /** What its pull request waits for. Nothing is done to the unit until the forge has news. */
  readonly pullWait?: Omit<Draft<"pull_waits">, "kind" | "task">;
  /** All that has been heard on its pull request, and the passed tree that is pushed there. */
  readonly pull?: Omit<Draft<"pull_reviewed">, "kind" | "task">;
  /** What kept its last landing from moving the branch. */
  readonly deferred?: Pick<Draft<"landing_deferred">, "branch" | "from" | "commit" | "reason" | "fix" | "cause">;
  /** A commit that a person has allowed to land it with no pass. */
  readonly excepted?: string;
}

/** Whether a signal is worth a person's notice. Many agents never state a plan, and that holds nothing up. */
export const isNotable = (signal: string): boolean => signal !== "no-plan";

/** The gate passed, and nothing casts doubt on that. */
export const isGreen = (reading: Pick<Reading, "rc" | "reason">): boolean =>
  reading.rc === 0 && (!reading.reason || reading.reason === "vs-base");

/** The gate did not pass, and neither the base nor the machine explains that. */
export const isFault = (reading: Pick<Reading, "rc" | "reason" | "cause">): boolean =>
  !isGreen(reading) && reading.cause !== "base" && reading.cause !== "environment";

/** The run ended for a reason that is not the work's, so there is nothing to judge and no attempt was spent. */
export const wasCutShort = ({ reason, cause }: Pick<Finish, "reason" | "cause">): boolean =>
  cause !== undefined || ["interrupted", "suspended", "start-failed", "rate-limited"].includes(reason);

/** A person has said something that no attempt has been told yet. */
export const hasUntold = ({ messages = [], told = 0 }: Unit): boolean => messages.length > told;

/** It has passed, as a tree that a person has yet to approve. */
export const awaitsApproval = ({ needsApproval, pass, approvedTree }: Unit): boolean =>
  !!needsApproval && !!pass && pass.tree !== approvedTree;

/** An attempt on it was dispatched here, and has no recorded end. */
export const isInFlight = (unit: Unit): boolean =>
  !unit.stranded && (unit.status === "dispatched" || unit.status === "running");

/** Nothing more happens to it unless it is planned again. */
export const isClosed = (unit: Unit): boolean => unit.status === "landed" || unit.status === "withdrawn";

/** How many attempts it has had in all. */
export const attemptCount = (unit: Unit): number => unit.attempts.r + unit.attempts.c;
