import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { FactoryError } from "@flywheel-factory/controller";
import type { Gate, Measurement, Reading } from "@flywheel-factory/gauges";
import { hashFile } from "@flywheel-factory/gauges/internal";
import { treeOf } from "@flywheel-factory/workcell";
import type { Said } from "../wire/message.js";

/** Whether there is one reading of each gate, or a failure before the gates that explains why not. */
function areOfTheGates({ gates, prepare }: Measurement, readings: readonly Reading[]): boolean {
  const [first] = readings;
  const endedEarly = first?.result !== "pass" && (first?.id === "install" || (first?.id === "prepare" && !!prepare));
  if (endedEarly && readings.length === 1) return true;
  const asked = prepare === undefined ? gates : [{ id: "prepare", command: prepare }, ...gates];
  const keys = (list: readonly Gate[]) => list.map(({ id, command }) => [id, command]);
  return isDeepStrictEqual(keys(asked), keys(readings));
}

/** A node's readings, with their logs' paths here. Throws unless they are of the tree and the gates that were asked about. */
export async function checkedReadings(asked: Measurement, answer: Said<"measured">, node = ""): Promise<Reading[]> {
  const refuse = (problem: string) =>
    new FactoryError("environment", `node ${node} ${problem}`, "stop that node, and start it in a fresh clone");
  const tree = await treeOf(asked.repo, asked.commit);
  if (answer.tree !== tree) throw refuse(`measured the tree ${answer.tree}, and was asked about ${tree}`);

  const here = (name: string) => join(asked.logDir, name);
  const readings = answer.readings.map(({ logPath, firstLogPath, comparison, ...reading }) => ({
    ...reading,
    logPath: here(logPath),
    firstLogPath: firstLogPath && here(firstLogPath),
    comparison: comparison && { ...comparison, baseLogPath: here(comparison.baseLogPath) },
  }));
  if (!areOfTheGates(asked, readings)) throw refuse("ran other gates than it was asked to");
  for (const { id, logPath, sha256 } of readings) {
    const arrived = await hashFile(logPath).catch(() => undefined);
    if (arrived !== sha256) throw refuse(`sent a log of gate ${id} that is not the one in its reading`);
  }
  return readings;
}
