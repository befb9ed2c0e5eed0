import { join } from "node:path";
import type { Gate, Reading } from "@flywheel-factory/gauges";
import type { Trial } from "@flywheel-factory/gauges/internal";
import type { Draft, Unit } from "@flywheel-factory/ledger";
import { baseOf } from "../../run/cells/workplace.js";
import type { Context } from "../../run/context.js";
import { gateRun, gatesOf, measureCommit, numbered, type Run, suiteGates } from "../../run/gates/readings.js";

export type Failure = NonNullable<Draft<"yardsticks_checked">["failed"]> & { readonly byCode?: boolean };

/** Ways to run gates on a tree that was made to test the work. None of it is a reading. */
export interface Trials {
  /** The unit's gates, and the integration gates that are not among them. */
  readonly own: readonly Gate[];
  readonly suite: readonly Gate[];
  /** `gates.lint`, each of which must simply pass. */
  readonly linters: readonly Gate[];
  readonly once: Trial;
  /** The gates that did not pass, each looked into as on a snapshot. */
  failures(name: string, commit: string, gates: readonly Gate[]): Promise<Failure[]>;
}

/** The machine cannot set a cell up for the work, so a trial's failure says nothing of it. */
export class CannotSetUp extends Error {
  constructor(readonly reading: Reading) {
    super(reading.note);
  }
}

const failedSetUp = (readings: readonly Reading[]) =>
  readings.find(({ id, cause }) => id === "install" && cause === "environment");

/** The trials of the work in the commit `work`. */
export function trialsOf(context: Context, unit: Unit, work: string, signal?: AbortSignal): Trials {
  function measureAs(name: string, commit: string, gates: readonly Gate[], change?: (run: Run) => Partial<Run>) {
    const run = gateRun(context, unit, gates, signal);
    return measureCommit(context, { ...run, ...change?.(run), logDir: join(run.logDir, name) }, baseOf(unit), commit);
  }
  const failureOf = (commit: string, { id: gate, command, rc, logPath, cause }: Reading): Failure => {
    return { gate, command, rc, commit, path: context.layout.recorded(logPath), byCode: cause === "code" };
  };
  return {
    own: gatesOf(unit.header),
    suite: suiteGates(context, context.config.integration.gates, "i").filter(
      ({ command }) => !unit.header.Gates.includes(command),
    ),
    linters: numbered(context.config.gates.lint, "lint"),
    once: (name, commit, gates, most = Infinity) =>
      measureAs(name, commit, gates, ({ timeoutMs }) => ({ once: true, timeoutMs: Math.min(timeoutMs, most) })),
    async failures(name, commit, gates) {
      const readings = await measureAs(name, commit, gates);
      // A set-up that fails only without the work is one that the work mends.
      const obstacle = failedSetUp(readings) && failedSetUp(await measureAs("set-up", work, []));
      if (obstacle) throw new CannotSetUp(obstacle);
      return readings.flatMap((each) => (each.result === "pass" ? [] : failureOf(commit, each)));
    },
  };
}
