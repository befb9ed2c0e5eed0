import type { LedgerEvent, Phase } from "@flywheel-factory/ledger";

export interface Span {
  readonly phase: Phase;
  readonly from: number;
  readonly to: number;
  readonly attempt?: string;
}

/** Splits one unit's life into phases. */
export class Clock {
  readonly #spans: Span[] = [];
  #phase: Phase | undefined;
  #since = 0;
  #latest = 0;
  #attempt: string | undefined;
  /** A person is needed as soon as the attempt ends. */
  #isHeld = false;
  #hasPassed = false;

  see(event: LedgerEvent): void {
    const now = Math.max(Date.parse(event.ts), this.#latest);
    // A role's run is recorded only at its end, so it is taken to have begun at the unit's previous event.
    if (event.kind === "asked" && this.#phase && this.#phase !== "agent" && this.#phase !== "person") {
      const interrupted = this.#phase;
      this.#enter("review", this.#latest);
      this.#enter(interrupted, now);
    }
    this.#enter(this.#phaseAfter(event), now);
    if (event.kind === "dispatched") this.#attempt = event.attempt;
    this.#latest = now;
  }

  /** Its spans, cut to a period. */
  between(start: number, end: number): Span[] {
    const current = this.#phase ? [{ phase: this.#phase, from: this.#since, to: end, attempt: this.#attempt }] : [];
    return [...this.#spans, ...current]
      .map((span) => ({ ...span, from: Math.max(span.from, start), to: Math.min(span.to, end) }))
      .filter(({ from, to }) => to > from);
  }

  #enter(phase: Phase | undefined, at: number): void {
    if (phase === this.#phase) return;
    if (this.#phase) this.#spans.push({ phase: this.#phase, from: this.#since, to: at, attempt: this.#attempt });
    [this.#phase, this.#since] = [phase, at];
  }

  #phaseAfter(event: LedgerEvent): Phase | undefined {
    const phase = this.#phase;
    switch (event.kind) {
      case "planned":
        [this.#isHeld, this.#hasPassed] = [false, false];
        return event.unapproved ? "person" : "waiting";
      case "dispatched":
        [this.#isHeld, this.#hasPassed] = [false, false];
        return "agent";
      case "report":
        this.#isHeld ||= event.question !== undefined;
        return phase;
      case "stopped":
        this.#isHeld = true;
        return phase === "agent" ? phase : "person";
      case "finished":
      case "lost":
        if (this.#isHeld) return "person";
        return event.reason === "stop" ? "gauges" : "waiting";
      case "inspected":
        this.#hasPassed = event.verdict === "pass";
        if (this.#hasPassed) return "landing";
        return event.verdict === "rework" ? "waiting" : "person";
      case "blocked":
      case "approval_requested":
        return "person";
      case "approved":
      case "brief_approved":
      case "answered":
      case "steered":
      case "retried":
      case "handed_back":
        if (phase !== "person") return phase;
        return this.#hasPassed ? "landing" : "waiting";
      case "landed":
      case "withdrawn":
        return undefined;
      default:
        return phase;
    }
  }
}
