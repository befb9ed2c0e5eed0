import type { RecordContext } from "../record/context.js";
import { personsFreeze } from "../schedule/limits/freeze.js";
import { refusalFor } from "../schedule/waits/table.js";

export function refuseIfFrozen({ ledger, now }: RecordContext, floor = ledger.floor()): void {
  const freeze = personsFreeze(floor, now());
  if (freeze) throw refusalFor("suspended", { kind: "frozen", freeze });
}
