import { existsSync } from "node:fs";
import { readBrief } from "@flywheel-factory/brief";
import { unmeasurable } from "@flywheel-factory/ledger/internal";
import type { Context } from "../context.js";
import { refused } from "../error.js";
import { atStation } from "./at-station.js";
import { briefPath, keepBrief } from "./briefs.js";
import { standingEdits } from "./factory-files.js";

/** Who did something, and why. */
export interface Signature {
  readonly session?: string;
  readonly note?: string;
}

/** Gives a stopped unit new attempts. A brief that was edited meanwhile is put in force with them. */
export function retry(context: Context, task: string, { session, note }: Signature = {}): Promise<void> {
  return atStation(context, task, async (unit) => {
    if (standingEdits(context, unit).includes(unit.brief.path)) {
      const fix = `put it back or, if you accept the edit: flywheel log --task ${task} --kind amended`;
      throw refused("T1", `${unit.brief.path} was changed while the worker ran`, fix);
    }
    const path = briefPath(context, unit);
    const brief = existsSync(path) ? readBrief(path) : undefined;
    const edited = brief && brief.sha256 !== unit.brief.sha256 ? [keepBrief(context, path, brief)] : [];
    const amended = edited.map((kept) => ({ task, kind: "amended" as const, ...kept, session }));
    // A gate that cannot run has spent no attempt, so the mended brief is all that the unit needs.
    const isMended = amended.length > 0 && unit.status === "finished" && !unit.stopped && unmeasurable(unit);
    await context.record(isMended ? amended : [{ task, kind: "retried", session, note }, ...amended]);
  });
}
