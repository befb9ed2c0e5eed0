import { isCustom, isImported, isNative } from "../events/entry.js";
import { fieldsOf, number, oneOf, text } from "../events/loose.js";
import type { Entry } from "../events/types.js";
import { advance } from "../floor/advance.js";
import { runIn } from "../floor/run.js";
import { scoresAfter } from "../floor/scores.js";
import { isFault, isGreen, type Reading, type Unit } from "../floor/unit.js";
import { advanceImported } from "../import/fold.js";
import { importedPause } from "../import/lines.js";
import { type Fact, noFacts, type Span } from "./facts.js";
import { Life, type Line } from "./life.js";

const timeIn = (value: unknown) => Date.parse(text(value) ?? "") || undefined;

/** Whether a reading passed, if it was really taken and says something about the work. */
function resultOf(line: Line): boolean | undefined {
  if (number(line.rc) === undefined || line.reused) return undefined;
  if (oneOf(line.reason, ["inconclusive", "host-blocked"])) return undefined;
  const reading = line as Reading;
  return isGreen(reading) || (isFault(reading) ? false : undefined);
}

/** Turns a ledger's lines into facts, in one pass. Imported lines count like our own. */
export class History {
  readonly facts = noFacts();
  readonly #lives = new Map<string, Life>();
  /** The flaky readings so far. One is recorded again when it is reused, and for each unit of a stack. */
  readonly #flakes = new Set<string>();
  readonly #pauses = new Map<string, Span>();
  #freeze?: Span;

  see(entry: Entry): void {
    if (isCustom(entry)) return;
    const { task, ts } = entry;
    const line = fieldsOf(entry);
    const life = this.#lives.get(task) ?? new Life(this.facts);
    const before = life.unit;
    let after = before;
    if (isImported(entry)) after = advanceImported(before, entry);
    else if (task && isNative(entry)) after = advance(before, entry, ts);

    const { model, worker } = after?.attempt ?? {};
    const fact = { task, at: Date.parse(ts), model, worker: text(worker) };
    if (after) {
      this.#lives.set(task, life);
      life.see(line, fact, after);
      for (const score of scoresAfter([], entry, before, after)) this.facts.scores.push({ ...fact, score });
    }
    this.#seeRun(entry, fact, after);
    this.#seeJudgment(line, fact, life);
    this.#seeFreeze(line, fact);
    this.#seePause(isImported(entry) ? importedPause(entry) : line, fact);
  }

  #seeRun(entry: Entry, fact: Fact, unit: Unit | undefined): void {
    const run = runIn(entry, unit);
    if (!run) return;
    const { role, model } = run.runner;
    const finishedSteps = entry.kind === "finished" ? (number(fieldsOf(entry).steps) ?? 0) : undefined;
    const worker = role === "worker" ? fact.worker : undefined;
    this.facts.runs.push({ ...fact, ...run.usage, role, model, worker, finishedSteps });
  }

  #seeJudgment(line: Line, fact: Fact, life: Life): void {
    const { kind, adapter, verdict, severity, readings } = line;
    if (kind === "reviewed" && text(adapter) && verdict !== "crashed") this.facts.reviews.push(fact);
    if (kind === "review_finding") this.facts.findings.push({ ...fact, kind: text(severity) ?? "unknown" });
    if (kind === "base_checked" && Array.isArray(readings))
      for (const reading of readings) this.#seeFlake(fieldsOf(reading), fact);
    if (kind !== "validated") return;
    this.#seeFlake(line, fact);
    const passed = resultOf(line);
    if (passed === undefined) return;
    this.facts.readings.push({ ...fact, gate: text(line.gate) ?? "", command: text(line.command) ?? "", passed });
    if (!passed) life.refute(fact, "gate");
  }

  #seeFlake({ first_log, duration_ms, command }: Line, fact: Fact): void {
    const key = `${first_log} ${duration_ms}`;
    if (!first_log || this.#flakes.has(key)) return;
    this.#flakes.add(key);
    this.facts.flakes.push({ ...fact, kind: text(command) ?? "" });
  }

  #seeFreeze({ kind, until, reason }: Line, fact: Fact): void {
    if (kind !== "suspended" && kind !== "unsuspended") return;
    end(this.#freeze, fact);
    if (kind === "unsuspended") return;
    const why = reason === "tokens-exhausted" ? "auto" : "manual";
    const freeze = { ...fact, until: timeIn(until) ?? Number.POSITIVE_INFINITY, kind: why };
    this.facts.freezes.push(freeze);
    this.#freeze = freeze;
  }

  #seePause({ kind, account, model, until, reason }: Line, fact: Fact): void {
    if (kind !== "paused" && kind !== "unpaused") return;
    const name = text(model) ?? text(account) ?? fact.model;
    const key = JSON.stringify([account, name]);
    end(this.#pauses.get(key), fact);
    const reset = timeIn(until);
    if (reset === undefined) return;
    const pause = { task: fact.task, at: fact.at, model: name, until: reset, kind: `${reason}` };
    this.facts.pauses.push(pause);
    this.#pauses.set(key, pause);
  }
}

function end(span: Span | undefined, { at }: Fact): void {
  if (span) span.until = Math.min(span.until, at);
}
