import { hash } from "node:crypto";
import { join } from "node:path";
import type { Check } from "@flywheel-factory/forge";
import { inertLine } from "@flywheel-factory/forge/internal";
import type { Draft } from "@flywheel-factory/ledger";
import { someOf } from "@flywheel-factory/text";
import { troubleOf } from "../../basics/error.js";
import { replaceFile } from "../../basics/replace-file.js";
import { type Delivery, step } from "./delivery.js";

/** One fault can fail a whole matrix, whose logs then say the same. */
const MOST_LOGS = 8;

async function logOf(check: Check): Promise<string> {
  const log = await check.log?.().catch((error) => `Its log could not be read. ${troubleOf(error).message}`);
  return [log, check.summary].filter(Boolean).join("\n");
}

/** Keeps the logs of failed checks as readings, and gives the events that tell of the failure. */
export async function keepCheckLogs(delivery: Delivery, commit: string, pr: number, checks: readonly Check[]) {
  const { context, task, attempt } = delivery;
  const nameOf = ({ name }: Check) => inertLine(name, 200) || "unnamed";
  const readings: Draft<"base_checked">["readings"][number][] = [];
  for (const [index, check] of checks.slice(0, MOST_LOGS).entries()) {
    const log = `${context.mask(await logOf(check))}\n`;
    const sha256 = hash("sha256", log);
    // No unit's id starts with a dot.
    const path = join(context.layout.evidence(task || ".ship", "ci"), `${sha256.slice(0, 12)}.log`);
    replaceFile(path, log);
    const command = `the check "${nameOf(check)}" of #${pr}`;
    readings.push({
      gate: `ci${index + 1}`,
      command,
      rc: 1,
      duration_ms: 0,
      path: context.layout.recorded(path),
      sha256,
    });
  }
  const gates = [...new Set(checks.map(nameOf))];
  const note = `${someOf(gates)} failed on #${pr}`;
  const events: Draft[] = [
    step(delivery, "ci", { result: "fail", pr, commit, note }),
    { task, kind: "ci_failed", attempt, commit, pr, gates, note },
  ];
  return { readings, events, note };
}
