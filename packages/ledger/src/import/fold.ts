import type { Link } from "../chain/link.js";
import { fieldsOf, list, number, oneOf, text } from "../events/loose.js";
import type { Draft, Goal, Header, ImportedDraft } from "../events/types.js";
import { plan } from "../floor/advance.js";
import { type Attempt, attemptCount, type Finish, type Status, type Unit } from "../floor/unit.js";

// Imported lines fold as the Go flywheel replays them: the last word on a unit's status wins, legal or not.

type Past = ImportedDraft & Link;

/** Leaves out `group:` tasks, and whatever could not name a file. */
const UNIT_ID = /^(?!\.+$)[\w.-]{1,255}$/;
const OF_AN_ATTEMPT = ["started", "worker_plan", "report", "finished", "validated", "owns_checked", "lost"];
const SAME_WORD = ["planned", "dispatched", "finished", "blocked", "lost", "withdrawn", "landed"] as const;
const VERDICTS = ["pass", "rework", "scrap", "escalate"] as const;
const ENDINGS = ["stop", "length", "error", "rate-limited", "capped", "start-failed", "silent", "stalled"] as const;

const BY_VERDICT = new Map<string, Status>([
  ["inspected pass", "passed"],
  ["inspected rework", "needs-correction"],
  ["inspected scrap", "rejected"],
  ["inspected escalate", "blocked"],
  ["reviewed pass", "passed"],
  ["reviewed correct", "needs-correction"],
  ["reviewed reject", "rejected"],
]);

function statusAfter({ kind, verdict, adapter }: Past): Status | undefined {
  if (kind === "started") return "running";
  if (kind === "reviewed" && verdict === "pass" && text(adapter)) return undefined;
  return oneOf(kind, SAME_WORD) ?? BY_VERDICT.get(`${kind} ${text(verdict)}`);
}

/** The brief that an event records. What it leaves out stays as it was. */
function briefOf(event: Past, before?: Unit["brief"]): Unit["brief"] {
  const given = fieldsOf(event.header);
  const was = event.header ? undefined : before?.header;
  const header: Header = {
    Owns: list(given.Owns) ?? list(event.owns) ?? was?.Owns ?? [],
    Needs: list(given.Needs) ?? list(event.needs) ?? was?.Needs ?? [],
    Gates: list(given.Gates) ?? was?.Gates ?? [],
    Kind: text(given.Kind) ?? was?.Kind,
    SHA256: text(given.SHA256) ?? was?.SHA256 ?? "",
  };
  const path = text(event.brief) ?? before?.path ?? `.flywheel/briefs/${event.task}.txt`;
  return { path, sha256: header.SHA256, header };
}

function planned(before: Unit | undefined, event: Past): Unit {
  const { path, sha256, header } = briefOf(event);
  const brief = { brief: path, sha256, header, owns: header.Owns, needs: header.Needs };
  const rest = { task: event.task, base: text(event.base), goal_id: text(event.goal_id) };
  return { ...plan(before, { kind: "planned", persona: "planner", ...brief, ...rest }, event.ts), provisional: true };
}

function attemptOf(unit: Unit, event: Past): Attempt {
  return {
    id: text(event.attempt) ?? `r${unit.attempts.r + 1}`,
    worker: text(event.worker) ?? "",
    adapter: text(event.adapter) ?? "",
    model: text(event.model),
    workdir: text(event.workdir) ?? "",
    sha256: unit.brief.sha256,
    inPlace: true,
  };
}

function finishOf({ reason, rc, note, steps, reset_at }: Past): Finish | undefined {
  if (!text(reason)) return undefined;
  const known = oneOf(reason, ENDINGS);
  const why = text(known ? note : reason);
  return { reason: known ?? "error", rc: number(rc), note: why, steps: number(steps) ?? 0, reset_at: text(reset_at) };
}

function withWorker(attempt: Attempt, event: Past): Attempt {
  const id = text(event.session);
  return { ...attempt, model: text(event.model) ?? attempt.model, session: id ? { id } : attempt.session };
}

function changeOf(unit: Unit, event: Past): Partial<Unit> {
  const current = () => withWorker(unit.attempt ?? attemptOf(unit, event), event);
  switch (event.kind) {
    case "amended": {
      const brief = briefOf(event, unit.brief);
      return { brief, header: brief.header };
    }
    case "dispatched": {
      const attempt = withWorker(attemptOf(unit, event), event);
      const series = attempt.id.startsWith("c") ? "c" : "r";
      // Never below the attempt's own number, or a later one would take its name and its files.
      const count = Math.max(unit.attempts[series] + 1, Number(/^[rc](\d{1,9})$/.exec(attempt.id)?.[1] ?? 0));
      return { attempt, attempts: { ...unit.attempts, [series]: count } };
    }
    case "started":
      return { attempt: current() };
    case "finished":
      return { attempt: { ...current(), finish: finishOf(event) } };
    case "inspected":
      return { verdict: oneOf(event.verdict, VERDICTS) ?? unit.verdict };
    case "landed":
    case "land_corrected": {
      const commit = text(event.commit);
      return commit && (event.kind === "landed" || unit.status === "landed") ? { landed: { branch: "", commit } } : {};
    }
    default:
      return {};
  }
}

function withStatus(unit: Unit, event: Past): Unit {
  const status = statusAfter(event);
  if (!status) return unit;
  const stopped = oneOf(status, ["blocked", "rejected", "withdrawn"]);
  const reason = stopped && (text(event.reason) ?? text(event.note));
  const hasWork = !oneOf(status, ["planned", "landed", "withdrawn"]);
  const stranded = hasWork ? `it was imported as ${status}, and there is no snapshot of its work here` : undefined;
  return { ...unit, status, landed: undefined, reason, stranded };
}

const isStale = (unit: Unit, { kind, attempt }: Past) =>
  OF_AN_ATTEMPT.includes(kind) && attemptCount(unit) > 0 && !!text(attempt) && attempt !== unit.attempt?.id;

/** The unit after one more imported event. Only an event that gives a status makes a unit. */
export function advanceImported(before: Unit | undefined, event: Past): Unit | undefined {
  if (!before && !(UNIT_ID.test(event.task) && statusAfter(event))) return undefined;
  const unit = before && event.kind !== "planned" ? before : planned(before, event);
  const worked = ["dispatched", "started", "worker_plan", "report", "finished"].includes(event.kind);
  const session = worked ? text(event.session) : undefined;
  return {
    ...(isStale(unit, event) ? unit : { ...withStatus(unit, event), ...changeOf(unit, event), updatedAt: event.ts }),
    // A stale attempt moves nothing, but its session has worked on the unit.
    workerSessions: session ? [...new Set([...unit.workerSessions, session])] : unit.workerSessions,
  };
}

/** The event of ours that says the same, for a goal or for who takes a role. */
export function asOwnEvent(event: Past, goals: readonly Goal[]): Draft<"goal" | "staffed"> | undefined {
  const { kind, persona, model } = event;
  const [session, given] = [text(event.session), fieldsOf(event.goal)];
  if (kind === "staffed" && session)
    return { task: "", kind, persona: text(persona) ?? "lead", session, model: text(model) };
  const id = text(given.id);
  if (kind !== "goal" || id === undefined) return undefined;
  const was = goals.find((goal) => goal.id === id);
  const goal = {
    id,
    title: text(given.title) ?? was?.title ?? id,
    acceptance: list(given.acceptance) ?? was?.acceptance ?? [],
    required: list(given.required) ?? was?.required ?? [],
    status: oneOf(given.status, ["active", "met", "failed", "abandoned"] as const) ?? was?.status ?? "active",
  };
  return { task: "", kind, goal };
}
