import type { Entry } from "@flywheel-factory/ledger";
import { FactoryError } from "../basics/error.js";
import { textIn } from "../record/fields.js";

const OF_AN_ATTEMPT = new Set(["started", "worker_plan", "report", "finished", "lost"]);

function* linesOf(entries: Iterable<Entry>, session: string): Generator<Entry> {
  // A worker's session is first known when it starts, so each attempt's dispatch is held until then.
  const attempts = new Map<string, { held?: Entry; isOurs: boolean }>();
  for (const entry of entries) {
    const { task, kind } = entry;
    const names = (field: string) => textIn(entry, field) === session;
    const isNamed = names("session") || names("lead") || names("resumes");
    if (kind === "dispatched") {
      attempts.set(task, { held: isNamed ? undefined : entry, isOurs: names("session") || names("resumes") });
    }
    const attempt = OF_AN_ATTEMPT.has(kind) ? attempts.get(task) : undefined;
    if (attempt && isNamed) {
      if (attempt.held) yield attempt.held;
      attempts.set(task, { isOurs: true });
    }
    if (isNamed || attempt?.isOurs) yield entry;
    if (kind === "finished" || kind === "lost") attempts.delete(task);
  }
}

/** What a session signed or dispatched, and the attempts that it worked. Throws if there is nothing. */
export function* traceOf(entries: Iterable<Entry>, session: string): Generator<Entry> {
  let found = false;
  for (const entry of linesOf(entries, session)) {
    found = true;
    yield entry;
  }
  if (found) return;
  const fix = "flywheel explain ID names the sessions that worked on a unit or judged it";
  throw new FactoryError("not-found", `no event names the session "${session}"`, fix);
}
