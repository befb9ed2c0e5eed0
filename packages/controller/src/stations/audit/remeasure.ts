import { checkOwns } from "@flywheel-factory/gauges";
import { gateName, isGreen, type LedgerEvent, type Unit } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import type { Cells } from "@flywheel-factory/workcell";
import { measuredTree } from "../../run/cells/workplace.js";
import type { Context } from "../../run/context.js";
import { briefRun, gatesOf, type Measured, measureCommit, recorded } from "../../run/gates/readings.js";

/** Runs every gate in a cell that is made for the purpose: nothing installed is kept, and no reading is reused. */
export async function remeasure(context: Context, unit: Unit, { commit }: Measured, signal?: AbortSignal) {
  const pool = context.cells;
  const cells: Cells = { ...pool, withGaugeCell: (at, use) => pool.withGaugeCell(at, use, { fresh: true }) };
  const run = briefRun(context, unit.header, context.layout.evidence(unit.id, "audit"), gatesOf(unit.header), signal);
  const env = { ...run.env, FLYWHEEL_TASK: unit.id };
  const taken = await measureCommit({ ...context, cells }, { ...run, env }, unit.base ?? commit, commit);
  signal?.throwIfAborted();
  const readings = taken.map((reading) => recorded(context, reading));
  const findings = readings.flatMap((reading) => {
    const { gate, command, rc, reason, note, path } = reading;
    const how = [reason ?? `exit code ${rc}`, note].filter(Boolean).join(": ");
    return isGreen(reading) ? [] : `${gateName(gate)} does not pass in a new cell (${how}; see ${path}): ${command}`;
  });
  return { readings, findings };
}

/** Checks the snapshot against the unit's owns again. What the record attributes to someone else stays theirs. */
export async function recheckOwns(context: Context, unit: Unit, pass: Measured, history: readonly LedgerEvent[]) {
  const before = history.findLast((event) => event.kind === "owns_checked" && event.tree === pass.tree);
  const attributed = (before?.kind === "owns_checked" && before.attributed) || {};
  const { outside, markers } = await checkOwns(context.repo, {
    base: unit.base && (await measuredTree(context, unit.base)),
    commit: pass.tree,
    owns: [...context.config.owns.shared, ...unit.header.Owns],
    others: new Map(),
  });
  const strays = outside.filter((path) => !Object.hasOwn(attributed, path));
  return [
    ...(strays.length > 0 ? [`it changes ${someOf(strays)} outside its owns`] : []),
    ...(markers.length > 0 ? [`${someOf(markers)} has conflict markers`] : []),
  ];
}
