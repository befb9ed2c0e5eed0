import {
  type Draft,
  isFault,
  type LedgerEvent,
  type Objection,
  objectionsIn,
  type ReworkCause,
  usageIn,
  whoAnswers,
} from "@flywheel-factory/ledger";
import { describeRework } from "../../schedule/rework.js";
import { Assessment } from "./assessment.js";
import { Clock } from "./clock.js";

/** One agent run. Only a worker's has an attempt. */
export interface Run {
  readonly attempt?: string;
  readonly cost?: number;
  readonly isInPeriod: boolean;
}

/** Nothing was wrong with work that went back for one of these. */
const BLAMELESS: readonly ReworkCause[] = ["granted", "moved"];

const isBlameless = ({ causes = [] }: Draft<"inspected">) => causes.some((cause) => BLAMELESS.includes(cause));

/** One unit, as far as its events have been read. */
export class Story {
  readonly clock = new Clock();
  readonly runs: Run[] = [];
  /** The attempts that were sent back, or lost. */
  readonly wasted = new Set<string>();
  /** The units that a direction review planned for it. */
  readonly offshoots = new Set<string>();
  assessment = new Assessment();
  /** Its landing, if that is in the period and stands. */
  landing: { readonly event: LedgerEvent<"landed">; readonly assessment: Assessment; commit: string } | undefined;
  hasMoved = false;
  #attempt: string | undefined;
  #readings = new Map<string, Draft<"validated">>();
  #owns: Draft<"owns_checked"> | undefined;
  /** What is held against the tree that was last measured. */
  #objections: Objection[] = [];

  see(event: LedgerEvent, isInPeriod: boolean): void {
    this.hasMoved ||= isInPeriod;
    if (event.kind === "planned") this.assessment = new Assessment();
    if (event.task) this.clock.see(event);
    this.assessment.see(event);
    if (event.kind === "dispatched") [this.#attempt, this.#readings] = [event.attempt, new Map()];
    if (event.kind === "validated") this.#readings.set(event.gate, event);
    if (event.kind === "owns_checked") [this.#owns, this.#objections] = [event, []];
    this.#objections.push(...objectionsIn(event));
    if (event.kind === "directed") for (const unit of event.units) this.offshoots.add(unit);
    if (event.kind === "landed" && isInPeriod)
      this.landing = { event, assessment: this.assessment, commit: event.commit };
    if (event.kind === "land_corrected" && this.landing) this.landing.commit = event.commit;
    if (event.kind === "reverted") this.landing = undefined;
    const usage = usageIn(event);
    const attempt = event.kind === "finished" || event.kind === "lost" ? event.attempt : undefined;
    if (usage) this.runs.push({ attempt, cost: usage.cost, isInPeriod });
    const isSentBack =
      event.kind === "inspected" && (event.verdict === "rework" || event.verdict === "scrap") && !isBlameless(event);
    if ((isSentBack || event.kind === "lost") && this.#attempt) this.wasted.add(this.#attempt);
    // The brief was at fault, so the attempt is judged again.
    if (event.kind === "amended" && event.remeasure && this.#attempt) this.wasted.delete(this.#attempt);
  }

  /** Its last measurement found no change, as when the units that it was split into did all the work. */
  get isEmpty(): boolean {
    return this.#owns?.changed === 0 && !this.landing?.event.unmeasured;
  }

  /** What the event holds against the work, unless it is only a person's say. */
  catchIn(event: LedgerEvent): { attempt?: string; text: string } | undefined {
    if (event.kind === "audited" && event.verdict === "nonconformance")
      return { attempt: event.attempt, text: `an audit found: ${event.findings.join("; ")}` };
    if (event.kind !== "inspected" || event.verdict === "pass" || isBlameless(event)) return undefined;
    const { tree, causes = [], note, attempt } = event;
    if (causes.includes("rejected")) return undefined;
    if (event.verdict === "escalate") return { attempt, text: note ?? "it was parked" };
    const failed = [...this.#readings.values()].filter((reading) => reading.tree === tree && isFault(reading));
    const owns = this.#owns?.tree === tree ? this.#owns : { outside: [], markers: [] };
    const objections = this.#objections.filter((each) => this.#owns?.tree === tree && whoAnswers(each) === "worker");
    return { attempt, text: describeRework({ ...owns, causes, note, failed, objections }) };
  }
}
