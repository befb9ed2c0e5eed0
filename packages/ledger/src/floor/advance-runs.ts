import type { Draft } from "../events/types.js";
import { withGrants } from "./advance-scrutiny.js";
import { type Changes, unmeasured, withAttempt } from "./change.js";
import { type Unit, wasCutShort } from "./unit.js";

/** What a worker has said goes with the work that it was about. */
const unsaid = { retests: undefined, needs: undefined, handoff: undefined } satisfies Partial<Unit>;

const withSession = (unit: Unit, id: string | undefined) =>
  id === undefined || unit.workerSessions.includes(id) ? unit.workerSessions : [...unit.workerSessions, id];

const ladderStepOf = ({ ladderStep, failures }: Unit, model: string | undefined) =>
  ladderStep && ladderStep.model === model ? ladderStep : { model, failures };

type Run = Pick<Draft<"asked">, "reason" | "steps" | "cost" | "tokens"> &
  Partial<Pick<Draft<"finished">, "cause" | "wrote">>;

/** The agent was turned away, or never started, and there is no sign that anything was paid for. */
function wasFree({ reason, cause, steps, cost, tokens, wrote = [] }: Run): boolean {
  const wasTurnedAway =
    reason === "rate-limited" ||
    reason === "start-failed" ||
    (reason === "error" && (cause === "provider" || cause === "auth"));
  // Some agents give the refusal itself as a reply.
  return wasTurnedAway && steps <= 1 && !cost && !tokens?.input && !tokens?.output && wrote.length === 0;
}

const runsAfter = ({ runs = 0 }: Unit, run: Run) => runs + Number(!wasFree(run));

/** How an agent's run changes a unit, from its dispatch to its end. */
export const runChanges: Changes = {
  asked: (unit, event) => ({
    // Each attempt brings only so many answers, so only the runs that gave none can go on for ever.
    runs: event.reason === "stop" ? unit.runs : runsAfter(unit, event),
  }),

  dispatched: (unit, { attempt, worker, adapter, model, workdir, sha256, factory_files, ...event }) => ({
    ...unmeasured,
    status: "dispatched",
    header: withGrants(event.header, unit.granted),
    // A delta may bring other gates, of which the last checks say nothing.
    checked: event.header.Gates.join("\n") === unit.header.Gates.join("\n") ? unit.checked : undefined,
    question: undefined,
    asker: undefined,
    told: event.messages,
    refusedNeeds: undefined,
    base: event.base,
    stackedOn: event.stacked_on ?? (unit.attempt && unit.stackedOn),
    moved: undefined,
    reason: undefined,
    attempts: { ...unit.attempts, [attempt.charAt(0)]: Number(attempt.slice(1)) },
    undirected: undefined,
    ...(unit.course && { course: { ...unit.course, next: undefined, reducedFrom: undefined } }),
    ...(unit.course?.next === "fresh" && { snapshot: undefined, rework: undefined, ...unsaid }),
    ladderStep: ladderStepOf(unit, event.route?.model ?? model),
    attempt: {
      id: attempt,
      worker,
      adapter,
      model,
      workdir,
      sha256,
      factory_files,
      inPlace: event.in_place === true,
      session: event.resumes === undefined ? undefined : unit.attempt?.session,
    },
  }),
  started: (unit, { session, state }) => ({
    status: "running",
    workerSessions: withSession(unit, session),
    attempt: withAttempt(unit, { session: { id: session, state: state ?? unit.attempt?.session?.state } }),
  }),
  finished(unit, event) {
    const { reason, cause, rc, note, steps, reset_at, gates_unrun, factory_edits, refused_hosts, reported } = event;
    const wasCutOff = refused_hosts && event.wrote.length === 0 && reason !== "interrupted" && reason !== "suspended";
    const known = unit.attempt?.session;
    const session = event.session === undefined ? known : { id: event.session, state: event.state ?? known?.state };
    return {
      ...unmeasured,
      status: "finished",
      snapshot: event.commit ?? unit.snapshot,
      left: event.commit,
      lastWords: event.last_words ?? unit.lastWords,
      unsaved: event.unsaved,
      runs: runsAfter(unit, event),
      unjudged: undefined,
      workerSessions: withSession(unit, event.session),
      ...(!wasCutShort(event) && { providerErrors: undefined }),
      ...(wasCutOff && { status: "blocked", reason: "it changed nothing, and was refused a host", verdict: undefined }),
      ...(unit.question && { status: "blocked", reason: `it asks: ${unit.question}`, verdict: undefined }),
      ...(reason === "abandoned-job" && { abandonedJob: true }),
      attempt: withAttempt(unit, {
        session: cause === "session-lost" ? undefined : session,
        finish: { reason, cause, rc, note, steps, reset_at, gates_unrun, factory_edits, refused_hosts, reported },
      }),
    };
  },
  paused: ({ providerErrors = 0 }, { reason, runs }) =>
    runs === 1 && (reason === "provider-error" || reason === "breaker") ? { providerErrors: providerErrors + 1 } : {},
  lost: (unit, { commit, unsaved }) => ({
    ...unmeasured,
    unsaved,
    status: "lost",
    snapshot: commit ?? unit.snapshot,
    left: commit,
    runs: (unit.runs ?? 0) + 1,
  }),
};
