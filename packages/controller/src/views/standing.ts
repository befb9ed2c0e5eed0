import type { Floor, Unit } from "@flywheel-factory/ledger";
import { quote } from "shell-quote";
import { command, type Hold, replan } from "../schedule/waits/hold.js";
import { describeWait } from "../schedule/waits/table.js";
import { waitOf } from "../schedule/waits/wait-of.js";

/** Why a unit is where it is, and the command to run now. */
export interface Standing {
  readonly reason: string;
  readonly next: string;
}

/** Where a unit stands, without the config: limits and busy workers are for `decide` to weigh. */
export function standingOf(floor: Floor, unit: Unit, isLive: (task: string) => boolean, hold?: Hold): Standing {
  const { id, status, landed } = unit;
  if (status === "landed") {
    const reason = landed?.branch ? `it is on ${landed.branch}` : "it has landed";
    return { reason, next: landed?.commit ? quote(["git", "show", landed.commit]) : command("status").line };
  }
  if (status === "withdrawn") return { reason: unit.reason ?? status, next: replan(id).line };
  if (isLive(id)) return { reason: "a command is working on it", next: command("wait", id).line };
  const { reason, fix: next } = describeWait(hold ? { kind: "trouble", hold } : waitOf(floor, unit), id);
  return { reason, next };
}
