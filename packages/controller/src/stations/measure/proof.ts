import type { YardstickChanges } from "@flywheel-factory/gauges";
import type { Draft, Unit } from "@flywheel-factory/ledger";
import { gatesOf, type Measured, stamp } from "../../run/gates/readings.js";
import type { Trial } from "./trial.js";

interface Work extends Measured {
  readonly changes: YardstickChanges | undefined;
  readonly readings: readonly Draft<"validated">[];
}

/** A fix must show a gate that fails without it: on the base, with the unit's tests added. */
export async function checkProof(unit: Unit, work: Work, trial: Trial): Promise<Draft<"proof_checked"> | undefined> {
  const { Kind, ProofWaiver } = unit.header;
  if (Kind !== "fix") return undefined;
  const event = { kind: "proof_checked", ...stamp(unit, work) } as const;
  if (ProofWaiver) return { ...event, result: "waived", note: ProofWaiver };
  if (!work.changes) return { ...event, result: "exempt", note: "there is no base to compare with" };
  if (work.changes.onlyTestsAndDocs) return { ...event, result: "exempt", note: "it changes only tests or docs" };

  const gates = gatesOf(unit.header).map((gate) => ({ ...gate, vsBase: undefined }));
  // A vs-base gate that is red with the fix too proves nothing by being red without it.
  const stillRed = work.readings.filter(({ reason }) => reason === "vs-base").map(({ gate }) => gate);
  const failures = await trial("proof", await work.changes.baseWithTests(), gates);
  const failed = failures.find(({ gate, byCode }) => byCode && !stillRed.includes(gate));
  return failed
    ? { ...event, result: "proven", failed }
    : { ...event, result: "unproven", note: "every gate passes without the fix" };
}
