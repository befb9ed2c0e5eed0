import { join } from "node:path";
import type { Gate } from "@flywheel-factory/gauges";
import type { Draft, Unit } from "@flywheel-factory/ledger";
import { baseOf } from "../../run/cells/workplace.js";
import type { Context } from "../../run/context.js";
import { gateRun, measureCommit } from "../../run/gates/readings.js";

export type Failure = NonNullable<Draft<"yardsticks_checked">["failed"]> & { readonly byCode?: boolean };

/** Runs gates on a tree that was made to test the work, and gives those that did not pass. None of it is a reading. */
export type Trial = (name: string, commit: string, gates: readonly Gate[]) => Promise<Failure[]>;

export function trialsOf(context: Context, unit: Unit, signal?: AbortSignal): Trial {
  return async (name, commit, gates) => {
    const run = gateRun(context, unit, gates, signal);
    const readings = await measureCommit(context, { ...run, logDir: join(run.logDir, name) }, baseOf(unit), commit);
    return readings
      .filter(({ result }) => result !== "pass")
      .map(({ id: gate, command, rc, logPath, cause }) => {
        return { gate, command, rc, commit, path: context.layout.recorded(logPath), byCode: cause === "code" };
      });
  };
}
