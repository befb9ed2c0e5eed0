import { hash } from "node:crypto";
import type { Draft, OwnsCheck, Rework, Unit } from "@flywheel-factory/ledger";
import { blockingFindings, describeObjections, objectionsTo, whoAnswers } from "@flywheel-factory/ledger";
import type { Oversight } from "../../run/agent/with-agent.js";
import type { Context } from "../../run/context.js";
import { type Measured, stamp } from "../../run/gates/readings.js";
import { describeFindings } from "../../run/thread.js";
import { faultsOf } from "../../schedule/faults.js";
import { describeCall, ownersCall } from "../../schedule/owners-call.js";
import { crashedSeats } from "../../schedule/review-due.js";
import { fingerprint } from "./fingerprint.js";
import { weighReasons } from "./weigh-reasons.js";

/** The line's own verdict: a pass unless it has something against the work. */
export function lineVerdict(
  unit: Unit,
  measured: Measured,
  faults?: Pick<Rework, "causes" | "note">,
): Draft<"inspected"> {
  const signed = { persona: "inspector", session: "drive", verdict: faults ? "rework" : "pass" } as const;
  return { kind: "inspected", ...stamp(unit, measured), ...signed, causes: faults?.causes, note: faults?.note };
}

/** Judges the unit's latest measurement. A model is asked only about what the brief can settle, and a person about the rest. */
export async function inspectReadings(context: Context, unit: Unit, oversight: Oversight): Promise<void> {
  const check = unit.ownsChecks.at(-1);
  if (check) await context.record(await verdictOn(context, unit, check, oversight));
}

async function verdictOn(context: Context, unit: Unit, check: OwnsCheck, oversight: Oversight): Promise<Draft[]> {
  const objections = objectionsTo(unit, check.tree);
  const faults = faultsOf(unit);
  const park = (...why: (string | undefined)[]): Draft[] => {
    const note = [describeObjections(objections), ...why].filter(Boolean).join("; ");
    return [{ ...lineVerdict(unit, check), verdict: "escalate", note }];
  };

  // Without the path that it asked for, the work is not expected to pass.
  if (objections.some(({ kind }) => kind === "need")) return park();
  const call = ownersCall(unit);
  // An agent that died may have been half-way, and gets one chance to carry on.
  const carriesOn =
    call === "died" &&
    !unit.rework?.causes.includes("unclean") &&
    unit.failures + 1 < context.config.limits.max_attempts;
  if (call && !carriesOn) {
    const note = [describeCall(call, unit), describeObjections(objections)].filter(Boolean).join("; ");
    return [{ ...lineVerdict(unit, check, faults), verdict: "escalate", note }];
  }
  if (faults) return [{ ...lineVerdict(unit, check, faults), failure: await fingerprint(context, faults) }];
  const [crashed] = crashedSeats(unit, check.tree);
  const incomplete = crashed && `its review is incomplete, with no usable answer from ${crashed.seat}: ${crashed.note}`;
  const findings = describeFindings(unit);
  if (findings) {
    const rounds = (unit.review?.returns ?? 0) + 1;
    if (rounds >= context.config.review.max_rounds) return park(`after ${rounds} rounds, ${findings}`, incomplete);
    const open = blockingFindings(unit).map(({ id }) => id);
    return [
      { ...lineVerdict(unit, check, { causes: ["review"], note: findings }), failure: hash("sha256", open.join()) },
    ];
  }
  if (incomplete) return park(incomplete);
  if (objections.length === 0) return [lineVerdict(unit, check)];
  if (objections.some((objection) => whoAnswers(objection) === "person")) return park();

  const { verdict, reason, session = "inspector" } = await weighReasons(context, unit, check, objections, oversight);
  if (verdict === "escalate") return park(reason);
  if (verdict === "rework") {
    const note = `the inspector does not accept it: ${reason}`;
    return [{ ...lineVerdict(unit, check, { causes: [], note }), session }];
  }
  const paths = [...new Set(objections.flatMap(({ path }) => path ?? []))];
  return [
    { task: unit.id, kind: "retest_accepted", tree: check.tree, session, paths, objections, note: reason },
    lineVerdict(unit, check),
  ];
}
