import { resolve } from "node:path";
import { hashFile } from "@flywheel-factory/gauges/internal";
import { type Draft, isNative, type LedgerEvent, type Unit } from "@flywheel-factory/ledger";
import { troubleOf } from "../../basics/error.js";
import { recordedBrief } from "../../run/briefs/briefs.js";
import type { Context } from "../../run/context.js";
import type { Measured } from "../../run/gates/readings.js";

/** The unit's events from its latest plan to the pass that stands. */
export function historyOf({ ledger }: Context, { id }: Unit): LedgerEvent[] {
  const events: LedgerEvent[] = [];
  for (const entry of ledger.stream()) if (entry.task === id && isNative(entry)) events.push(entry);
  const last = (kind: string) => events.findLastIndex((event) => event.kind === kind);
  return events.slice(last("planned"), last("inspected") + 1);
}

/** The files that the pass rests on: each gate's log, and the worker's report. */
function exhibitsOf(unit: Unit, { tree }: Measured, history: readonly LedgerEvent[]) {
  const readings = history.flatMap((event) => (event.kind === "validated" && event.tree === tree ? event : []));
  const logs = [...new Set(unit.header.Gates)].flatMap((gate) => {
    const reading = readings.findLast(({ command }) => command === gate);
    return reading ? { ...reading, what: `the log of gate ${reading.gate}` } : [];
  });
  const report = reportOf(unit, history);
  return report ? [...logs, { ...report, what: "the worker's report" }] : logs;
}

export const reportOf = ({ attempt }: Unit, history: readonly LedgerEvent[]): Draft<"report"> | undefined =>
  history.flatMap((event) => (event.kind === "report" && event.attempt === attempt?.id ? event : [])).at(-1);

/** What is wrong with the unit's record, or cannot be confirmed. */
export async function checkRecord(context: Context, unit: Unit, pass: Measured, history: readonly LedgerEvent[]) {
  const { items } = await context.ledger.verify({ tasks: [unit.id] });
  const findings = items.flatMap(({ pass, rule, reason }) => (pass ? [] : `its record breaks ${rule}: ${reason}`));
  try {
    recordedBrief(context, unit);
  } catch (error) {
    findings.push(`its brief cannot be confirmed: ${troubleOf(error).message}`);
  }
  for (const { what, path, sha256 } of exhibitsOf(unit, pass, history)) {
    const found = await hashFile(resolve(context.layout.root, path)).catch(() => undefined);
    if (found !== sha256) findings.push(`${what}, ${path}, ${found ? "is not the one on record" : "cannot be read"}`);
  }
  return findings;
}
