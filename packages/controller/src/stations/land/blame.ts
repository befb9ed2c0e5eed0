import { type Draft, isFault, type Unit } from "@flywheel-factory/ledger";
import type { Context } from "../../run/context.js";
import { checkBase } from "../../run/gates/base.js";
import { isMeantToMend } from "../../schedule/landable.js";
import { describeWait } from "../../schedule/waits/table.js";
import type { Delay } from "./outcome.js";

type Readings = readonly Draft<"validated">[];

interface Tip {
  readonly branch: string;
  readonly commit: string;
  /** It has just been measured green. */
  readonly isGreen: boolean;
  readonly signal?: AbortSignal;
}

/** Asks the tip before it blames a unit that fails on it. `wait` is set if none of the failure is the unit's. */
export async function blame(
  context: Context,
  unit: Unit,
  readings: Readings,
  tip: Tip,
): Promise<{ readings: Readings; wait?: Delay }> {
  const unmeasured = readings.find(({ cause }) => cause === "environment");
  if (unmeasured)
    return {
      readings,
      wait: { cause: "environment", ...describeWait({ kind: "unmeasurable", reading: unmeasured, isOwnGate: false }) },
    };
  const isTheTipsToo = ({ gate, command }: Readings[number]) =>
    !isMeantToMend(unit, command) &&
    (gate === "install" || gate === "prepare" || context.config.integration.gates.includes(command));
  const excusable = readings.filter((reading) => isFault(reading) && isTheTipsToo(reading));
  if (excusable.length === 0 || tip.isGreen) return { readings };

  const { branch, commit } = tip;
  const red = await checkBase(context, branch, commit, tip.signal);
  const excuse = { reason: "inconclusive", cause: "base", note: `it is red on ${branch} too` } as const;
  const judged = readings.map((reading) =>
    excusable.includes(reading) && red.some(({ command }) => command === reading.command)
      ? { ...reading, ...excuse }
      : reading,
  );
  if (judged.some(isFault)) return { readings: judged };
  return {
    readings: judged,
    wait: { cause: "base", ...describeWait({ kind: "red-base", base: { branch, commit, red } }) },
  };
}
