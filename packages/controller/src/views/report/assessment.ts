import {
  type Draft,
  describeObjections,
  isGreen,
  type LedgerEvent,
  type Look,
  type Objection,
  objectionsIn,
} from "@flywheel-factory/ledger";
import { groupBy } from "@flywheel-factory/ledger/internal";
import { reviewerIn, someOf, whoIs } from "@flywheel-factory/text";
import { strengthOf } from "../../record/strength.js";

/**
 * The mark that an objection leaves, whoever settled it. Honest work often changes what a test expects, or
 * nothing that runs, so that leaves none. What the tests miss is weighed as a whole, in the strength of the proof.
 */
function markOf({ kind, check }: Objection): Look["kind"] | undefined {
  if (kind === "deleted" || kind === "skipped" || kind === "harness") return "expectations";
  return kind === "doubt" && check !== "untested" ? "excused" : undefined;
}

/** Objections that are marked from the event which raised them. */
const MARKED_ELSEWHERE: readonly Objection["kind"][] = ["sensitive", "need", "git-write", "off-course"];

/** What speaks for one unit's work, and what about it deserves a look, gathered from its events. */
export class Assessment {
  /** These three are about the latest work, and go when it is done again. Each entry replaces one of its key. */
  readonly #readings = new Map<string, Draft<"validated">>();
  readonly #proof = new Map<string, string>();
  readonly #doubts = new Map<string, Look>();
  /** The events of its latest measurement. */
  #measured: Draft[] = [];
  /** What stays true of the unit, whatever a later attempt does. */
  readonly #history = new Map<string, Look>();

  see(event: LedgerEvent): void {
    if (event.kind === "dispatched" || event.kind === "handed_back") {
      const faults = this.#measured.flatMap(objectionsIn).filter(({ kind }) => kind === "fault");
      if (faults.length > 0) this.#remember("signal", `an earlier attempt went back: ${describeObjections(faults)}`);
      for (const map of [this.#readings, this.#proof, this.#doubts]) map.clear();
      this.#measured = [];
    }
    this.#seeGauges(event);
    this.#seeJudges(event);
    this.#seeCourse(event);
  }

  proof(landedTree: string): string[] {
    const gates = [...this.#readings.values()].filter(isGreen).map(({ command, tree, reason }) => {
      const result = reason === "vs-base" ? "no worse than the base" : "passed";
      return `${result} on ${tree === landedTree ? "the tree that landed" : "its own tree"}: ${command}`;
    });
    return [...gates, ...this.#proof.values()];
  }

  strength(): string {
    return strengthOf(this.#measured).text;
  }

  looks(): Look[] {
    const { text, isLacking } = strengthOf(this.#measured);
    const lacking: Look[] = isLacking ? [{ kind: "proof", text }] : [];
    const objected = [...groupBy(this.#measured.flatMap(objectionsIn), markOf)].flatMap(([kind, objections]) =>
      kind ? { kind, text: describeObjections(objections) } : [],
    );
    const red = [...this.#readings.values()]
      .filter((reading) => !isGreen(reading) && reading.gate !== "install" && reading.gate !== "prepare")
      .map(({ command }): Look => ({ kind: "unmeasured", text: `its last reading of a gate is red: ${command}` }));
    return [...lacking, ...objected, ...this.#doubts.values(), ...red, ...this.#history.values()];
  }

  #doubt(kind: Look["kind"], text: string): void {
    this.#doubts.set(kind, { kind, text });
  }

  #remember(kind: Look["kind"], text: string, key = text): void {
    this.#history.set(key, { kind, text });
  }

  #seeGauges(event: LedgerEvent): void {
    if (event.kind === "validated") {
      // On a stack, another unit's gate is named after that unit, as in `login.2`.
      if (!event.gate.includes(".")) this.#readings.set(event.command, event);
      if (event.first_log) this.#remember("flaky", `a gate failed, then passed on the same tree: ${event.command}`);
    } else if (event.kind === "amended") {
      // A gate that is still in the brief is measured again.
      for (const [command, reading] of this.#readings) if (!isGreen(reading)) this.#readings.delete(command);
    } else if (event.kind === "owns_checked") {
      this.#measured = [];
      this.#proof.delete("fix");
      const wasGiven = [...this.#history.values()].some(({ kind }) => kind === "granted");
      if (event.outside.length === 0)
        this.#proof.set("owns", `it changed only what it owns${wasGiven ? " or was given" : ""}`);
      else this.#proof.delete("owns");
      if (event.sensitive?.length)
        this.#doubt("sensitive", `it changes ${someOf(event.sensitive, 5, event.sensitive_omitted)}`);
      else this.#doubts.delete("sensitive");
    } else if (event.kind === "yardsticks_checked") {
      this.#measured.push(event);
      if (event.named.length > 0) this.#proof.set("named", `its brief lets it change ${someOf(event.named)}`);
    } else if (event.kind === "proof_checked") {
      this.#measured.push(event);
      if (event.result === "proven") this.#proof.set("fix", `fails without the fix: ${event.failed?.command}`);
    } else if (event.kind === "change_checked") {
      this.#measured.push(event);
    } else if (event.kind === "granted" && event.paths.length > 0) {
      this.#remember("granted", `it was given ${someOf(event.paths)}, beyond its brief`);
    } else if (event.kind === "signal" && (event.signal === "git-write" || event.signal === "off-course")) {
      this.#remember("signal", describeObjections([{ kind: event.signal, path: event.path ?? "files" }]));
    }
  }

  #seeJudges(event: LedgerEvent): void {
    if (event.kind === "reviewed") {
      const key = `review ${event.seat}`;
      const by = event.seat
        ? `${reviewerIn(event.seat)}${event.model ? ` (${event.model})` : ""}`
        : whoIs(event.session);
      if (event.verdict === "pass") this.#proof.set(key, `reviewed by ${by}`);
      else this.#proof.delete(key);
      for (const finding of event.resolved ?? []) this.#history.delete(`finding ${finding}`);
    } else if (event.kind === "review_finding") {
      const { finding, severity, path, title } = event;
      if (severity !== "nit") this.#remember("finding", `${severity}, in ${path}: ${title}`, `finding ${finding}`);
    } else if (event.kind === "finding_response" && event.verdict === "dismissed") {
      const key = `finding ${event.finding}`;
      const { text = event.finding } = this.#history.get(key) ?? {};
      this.#remember("finding", `${text}; dismissed by ${whoIs(event.session)}${because(event.note)}`, key);
    } else if (event.kind === "group_reviewed" && event.verdict === "pass") {
      this.#proof.set("group", `reviewed with its group, ${event.group}`);
    } else if (event.kind === "retest_accepted") {
      const found = event.objections ? describeObjections(event.objections) : `it changes ${someOf(event.paths)}`;
      this.#proof.set("retest", `${found}; the inspector accepted that: ${event.note}`);
    } else if (event.kind === "approved") {
      this.#proof.set("approved", `approved by ${whoIs(event.session)}${because(event.note)}`);
      const given = event.objections.flatMap(({ kind, path }) => (kind === "need" && path ? path : []));
      if (given.length > 0) this.#remember("granted", `it was given ${someOf(given)}, beyond its brief`);
      const overruled = event.objections.filter((each) => !markOf(each) && !MARKED_ELSEWHERE.includes(each.kind));
      if (overruled.length > 0)
        this.#doubt("overruled", `${whoIs(event.session)} approved it, although ${describeObjections(overruled)}`);
    } else if (event.kind === "inspected" && event.verdict === "pass") {
      if (event.session !== "drive") this.#proof.set("inspected", `inspected by ${whoIs(event.session)}`);
      const { lead_built: built } = event;
      if (built) this.#doubt("edited", `no agent built it${because(built.exception)}`);
    } else if (event.kind === "audited") {
      if (event.verdict === "conforms") this.#proof.set("audit", "an audit measured it again, and it conforms");
      else {
        this.#proof.delete("audit");
        this.#remember("audit", `an audit found: ${event.findings.join("; ")}`, "audit");
      }
    } else if (event.kind === "audit_settled") {
      const { text = "an audit's finding" } = this.#history.get("audit") ?? {};
      this.#remember("audit", `${text}; ${event.verdict} by ${whoIs(event.session)}${because(event.note)}`, "audit");
    } else if (event.kind === "shipped" && event.step === "ci" && event.result === "ok") {
      this.#proof.set("ci", "its pull request's checks passed");
    }
  }

  #seeCourse(event: LedgerEvent): void {
    if (event.kind === "handed_back" && event.paths.length > 0)
      this.#remember("edited", `${event.session} edited ${someOf(event.paths)} by hand${because(event.note)}`);
    else if (event.kind === "amended" && event.remeasure)
      this.#remember("edited", "its gates or its paths were changed after it had failed them");
    else if (event.kind === "directed" && event.decision !== "hold")
      this.#remember("direction", `${event.decision}: ${event.summary}`);
    else if (event.kind === "excepted")
      this.#doubt("unmeasured", `${event.session} let it land with no pass: ${event.note}`);
    else if (event.kind === "landed" && event.unmeasured && !this.#doubts.has("unmeasured"))
      this.#doubt("unmeasured", "the tree that landed is not one that was measured");
    else if (event.kind === "land_corrected")
      this.#remember("edited", `${event.session} corrected which commit it landed as: ${event.note}`);
  }
}

const because = (note: string | undefined) => (note ? `: ${note}` : "");
