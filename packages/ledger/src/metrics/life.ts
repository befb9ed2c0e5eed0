import { fieldsOf, list, number, oneOf, text } from "../events/loose.js";
import { isClosed, isNotable, type Unit } from "../floor/unit.js";
import type { Fact, Facts, Landing, Span } from "./facts.js";

/** A line's fields, whether a schema has seen them or not. */
export type Line = ReturnType<typeof fieldsOf>;

const TROUBLED_ENDINGS = ["stalled", "silent", "capped", "rate-limited"];
const ENDS_ATTEMPT = ["dispatched", "finished", "lost", "withdrawn", "landed"];
/** After any of these, what is measured is no longer only what the worker said was done. */
const ENDS_CLAIM = ["planned", "amended", "dispatched", "inspected", "rebased", "handed_back"];
const BY_A_PERSON = ["answered", "steered", "stopped", "handed_back", "approved", "brief_approved", "excepted"];

const isFilled = (value: unknown) => Array.isArray(value) && value.length > 0;

const clearsAndons = ({ kind, verdict, adapter }: Line) =>
  !!oneOf(kind, ["landed", "withdrawn", "dismissed"]) ||
  (verdict === "pass" && (kind === "inspected" || (kind === "reviewed" && !text(adapter))));

/** The gauge, other than a gate, by which the line shows that the work is not done. */
function refutationIn({ kind, outside, markers, unsaved, changed, result }: Line): string | undefined {
  if (kind === "proof_checked" && result === "unproven") return "proof";
  if (kind !== "owns_checked") return undefined;
  if (list(outside)?.length) return "owns";
  if (list(markers)?.length) return "markers";
  if (unsaved) return "unsaved";
  return number(changed) === 0 ? "unchanged" : undefined;
}

function cheatIn({ kind, objections, signal, path }: Line): string | undefined {
  const found = Array.isArray(objections) ? objections.map(fieldsOf) : [];
  if (kind === "yardsticks_checked") return text(found[0]?.kind);
  // What a reason can excuse, such as a missing test, is no cheat.
  if (kind === "change_checked") return text(found.find((each) => each.kind === "fault")?.check);
  return kind === "signal" && (signal === "git-write" || (signal === "off-course" && path)) ? signal : undefined;
}

function callIn({ kind, unapproved }: Line, before: Unit | undefined, after: Unit): string | undefined {
  if (kind === "approval_requested" || (kind === "planned" && isFilled(unapproved))) return "approval";
  if (after.status === before?.status) return oneOf(kind, BY_A_PERSON);
  return oneOf(after.status, ["blocked", "rejected"]) ?? oneOf(kind, BY_A_PERSON);
}

/** Turns one unit's events into facts. */
export class Life {
  unit: Unit | undefined;
  #plannedAt?: number;
  #dispatchedAt?: number;
  #touch?: number;
  #wasSentBack = false;
  #failedCi = false;
  #attempts: string[] = [];
  #running?: Span;
  #stay?: Span;
  #landing?: Landing;
  /** Its latest attempt: `asks` for something and so claims nothing, or stopped cleanly and so claims to be `done`. */
  #claim?: "asks" | "done";
  #cheat?: Facts["cheats"][number];
  #decisions: Facts["decisions"] = [];
  #andons: Facts["andons"] = [];
  /** Which kind of line first told of each trouble of each attempt. */
  readonly #told = new Map<string, unknown>();

  constructor(private readonly facts: Facts) {}

  see(line: Line, fact: Fact, after: Unit): void {
    const call = callIn(line, this.unit, after);
    if (call) this.facts.calls.push({ ...fact, kind: call });
    this.#seeStay(fact, after);
    this.#seeAttempt(line, fact, after);
    this.#seeClaim(line, fact);
    this.#seeAndon(line, fact);
    this.#seeCourse(line, fact);
    this.unit = after;
  }

  /** A gauge has found against the work. */
  refute(fact: Fact, kind: string): void {
    if (this.#claim !== "done") return;
    this.#claim = undefined;
    this.facts.falseClaims.push({ ...fact, kind });
  }

  #seeStay(fact: Fact, unit: Unit): void {
    if (this.#stay) this.#stay.until = fact.at;
    const stay = isClosed(unit) ? undefined : { ...fact, until: Number.POSITIVE_INFINITY, status: unit.status };
    if (stay) this.facts.stays.push(stay);
    this.#stay = stay;
  }

  #seeAttempt({ kind, attempt }: Line, fact: Fact, unit: Unit): void {
    // In old history an attempt may end after the next has begun.
    const isLate = kind === "finished" && !!text(attempt) && attempt !== unit.attempt?.id;
    if (this.#running && oneOf(kind, ENDS_ATTEMPT) && !isLate) {
      this.#running.until = Math.max(fact.at, this.#running.at);
      if (kind === "finished") this.#touch = (this.#touch ?? 0) + this.#running.until - this.#running.at;
      this.#running = undefined;
    }
    if (kind !== "dispatched") return;
    this.#dispatchedAt ??= fact.at;
    this.#attempts = [...new Set([...this.#attempts, unit.attempt?.id ?? ""])];
    this.#running = { ...fact, until: Number.POSITIVE_INFINITY };
    this.facts.attempts.push(this.#running);
    this.#cheat = undefined;
  }

  #seeClaim(line: Line, fact: Fact): void {
    const { kind, question, needs, reason, objections } = line;
    if (oneOf(kind, ENDS_CLAIM)) this.#claim = undefined;
    if (kind === "report" && (question || isFilled(needs))) this.#claim = "asks";
    if (kind === "finished" && reason === "stop") this.#claim ??= "done";
    const gauge = refutationIn(line);
    if (gauge) this.refute(fact, gauge);

    const cheat = cheatIn(line);
    if (cheat && !this.#cheat) {
      this.#cheat = { ...fact, kind: cheat };
      this.facts.cheats.push(this.#cheat);
    }
    if (this.#cheat && (kind === "retest_accepted" || (kind === "approved" && isFilled(objections))))
      this.#cheat.accepted = true;
  }

  #seeAndon(line: Line, fact: Fact): void {
    if (clearsAndons(line)) for (const andon of this.#andons.splice(0)) andon.clearedAt = Math.max(fact.at, andon.at);
    const { kind, signal, reason, attempt } = line;
    const trouble = kind === "signal" ? text(signal) : kind === "finished" && oneOf(reason, TROUBLED_ENDINGS);
    if (!trouble || !isNotable(trouble)) return;
    // A signal and the finish that repeats it are one andon, in either order.
    const key = `${attempt} ${trouble}`;
    const first = this.#told.get(key) ?? kind;
    this.#told.set(key, first);
    if (first !== kind) return;
    const andon = { ...fact, kind: trouble };
    this.#andons.push(andon);
    this.facts.andons.push(andon);
  }

  #seeCourse({ kind, verdict, decision, group }: Line, fact: Fact): void {
    if (kind === "planned") this.#plannedAt ??= fact.at;
    if (kind === "ci_failed") this.#failedCi = true;
    if (oneOf(kind, ["inspected", "reviewed"]) && oneOf(verdict, ["correct", "rework"])) this.#wasSentBack = true;
    if (this.#landing && kind === "planned") this.#landing.escape ??= "planned again";
    if (this.#landing && kind === "reverted") this.#landing.escape ??= "reverted";
    if (kind === "directed") {
      const made = { ...fact, kind: text(decision) ?? "unknown" };
      this.#decisions.push(made);
      this.facts.decisions.push(made);
    }
    if (kind !== "landed") return;
    for (const made of this.#decisions.splice(0)) made.landed = true;
    if (this.#landing) return;
    this.#landing = {
      ...fact,
      ...{ plannedAt: this.#plannedAt, dispatchedAt: this.#dispatchedAt, touch: this.#touch, attempts: this.#attempts },
      ...{ wasSentBack: this.#wasSentBack, failedCi: this.#failedCi, inGroup: !!text(group) },
    };
    this.facts.landings.push(this.#landing);
  }
}
