import type { Gate, Reading } from "../gate.js";
import { isSuspect, leadingTo, type RunAgain } from "./again.js";
import type { Obstacle } from "./machine/obstacle.js";
import type { Suspicion } from "./machine/suspect-machine.js";
import { couldNotStart, missingCommand } from "./missing-command.js";
import { compare } from "./vs-base.js";

/**
 * Asks the base about the failures that it can explain: those of `vs-base` gates, commands that are missing, and those
 * in which the machine is suspected.
 */
export async function consultBase(
  readings: readonly Reading[],
  gates: readonly Gate[],
  base: string,
  runOnBase: RunAgain,
  suspicions: ReadonlyMap<Reading, Suspicion | undefined> = new Map(),
): Promise<Reading[]> {
  const doubts = readings.filter(
    (reading) => isSuspect(reading) && (reading.vsBase || couldNotStart(reading) || suspicions.get(reading)),
  );
  if (doubts.length === 0) return [...readings];
  const onBase = await runOnBase(leadingTo(gates, doubts), "base");

  async function obstacleTo(reading: Reading, twin: Reading): Promise<Obstacle | undefined> {
    const name = await missingCommand(reading, twin);
    if (name === undefined) return suspicions.get(reading)?.(twin);
    const note = `the command ${name} cannot be run here, with or without the work`;
    return { note, fix: `install ${name}, or put it on PATH` };
  }
  return Promise.all(
    readings.map(async (reading): Promise<Reading> => {
      const twin = doubts.includes(reading) && onBase.find(({ id }) => id === reading.id);
      if (!twin) return reading;
      const obstacle = await obstacleTo(reading, twin);
      if (!obstacle) return reading.vsBase ? compare(reading, twin, base) : reading;
      return { ...reading, result: "inconclusive", cause: "environment", note: obstacle.note, fix: obstacle.fix };
    }),
  );
}
