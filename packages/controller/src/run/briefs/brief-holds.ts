import type { Unit } from "@flywheel-factory/ledger";
import type { RecordContext } from "../../record/context.js";
import { mayBeMended } from "../../schedule/may-be-mended.js";
import type { Hold } from "../../schedule/waits/hold.js";
import { holdOf } from "../../schedule/waits/table.js";
import { isLeased } from "../lease.js";
import { hashOf } from "./factory-files.js";

/** Whether the file of an idle unit's brief differs from the record. It takes no git. */
export const briefDiffers = (context: Pick<RecordContext, "layout">, { id, brief }: Unit): boolean =>
  hashOf(context, brief.path) !== brief.sha256 && !isLeased(context, id);

/** The units that wait because the file of their brief is gone, broken or newly mended. The ledger cannot tell. */
export async function briefHolds(
  context: RecordContext,
  units: Iterable<Unit> = context.ledger.floor().open.values(),
): Promise<ReadonlyMap<string, Hold>> {
  const holds = new Map<string, Hold>();
  const differing = [...units].filter((unit) => briefDiffers(context, unit));
  if (differing.length === 0) return holds;
  // `status` comes this way, and seldom needs the parser.
  const [{ examineBrief }, { switchesIn }] = [await import("./follow-brief.js"), await import("./switches.js")];
  const switches = switchesIn(context.repo);
  for (const unit of differing) {
    const file = await examineBrief(context, unit, switches);
    if (file.kind === "unusable") holds.set(unit.id, file.hold);
    if (file.kind === "edited" && mayBeMended(unit, file.brief.header)) holds.set(unit.id, holdOf({ kind: "mended" }));
  }
  return holds;
}
