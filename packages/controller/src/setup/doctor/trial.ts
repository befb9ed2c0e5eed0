import { rmSync } from "node:fs";
import { excerpt, measure, type Reading } from "@flywheel-factory/gauges";
import { isLint } from "@flywheel-factory/ledger/internal";
import { resolveCommit } from "@flywheel-factory/workcell";
import type { Context } from "../../run/context.js";
import { briefRun, measurementOf, numbered } from "../../run/gates/readings.js";
import { trialPoint } from "../../stations/dispatch/place.js";
import type { Check, Finding } from "./check.js";

const OUTPUT_LIMIT = 1200;

const ONLY_IN_A_CELL =
  "if it passes in your checkout, a cell lacks something: commit the file or name it in worktree.carry, install it in worktree.setup, or open the folder in sandbox.writable";

async function findingOf({ layout, mask }: Context, reading: Reading): Promise<Finding> {
  const { command, result, cause, rc, timedOut, note, fix, durationMs, firstLogPath, logPath } = reading;
  const log = firstLogPath ?? logPath;
  if (result === "pass" && cause !== "flaky") {
    return { status: "ok", detail: `${command} (${(durationMs / 1000).toFixed(1)} s)` };
  }
  const printed = await excerpt(log, OUTPUT_LIMIT);
  const finding = (status: Finding["status"], what: string, fix: string): Finding => ({
    status,
    detail: `${what} (output: ${layout.recorded(log)})`,
    output: mask(printed)
      .split("\n")
      .filter((line) => line.trim()),
    fix,
  });
  if (cause === "flaky") return finding("warn", `${command} failed, and then passed`, "make it steady");
  if (note) return finding("fail", note.includes(command) ? note : `${command}: ${note}`, fix ?? ONLY_IN_A_CELL);
  if (timedOut) return finding("fail", `${command} timed out`, "make it end by itself, or raise gates.timeout");
  return finding(
    "fail",
    `${command} fails before any work, with exit code ${rc}`,
    `mend it and commit; ${ONLY_IN_A_CELL}`,
  );
}

/** Sets a gauge cell up on the commit that units would start from, and runs the build and the integration gates there. */
export async function tryInCell(context: Context, signal?: AbortSignal): Promise<Check[]> {
  const { config, layout, repo } = context;
  if (!(await resolveCommit(repo, "HEAD"))) return [{ name: "set-up", status: "skip", detail: "it needs a commit" }];
  const commit = await trialPoint(context);
  // No unit's id starts with a dot.
  const folder = layout.evidence(".doctor", String(process.pid));
  const gates = numbered(config.integration.gates, "i");
  const run = briefRun(context, undefined, folder, [...gates, ...numbered(config.gates.lint, "lint")], signal);
  // Not through the executor, since it is this machine that is being examined.
  const readings = await measure({ ...measurementOf(context, run, commit), commit });

  const checks: Check[] = [];
  if (!readings.some(({ id }) => id === "install")) {
    checks.push({ name: "set-up", status: "ok", detail: `a cell was made ready at ${commit.slice(0, 12)}` });
  }
  for (const reading of readings) {
    const isLinter = isLint({ gate: reading.id });
    const name = isLinter || gates.some(({ id }) => id === reading.id) ? "gate" : "set-up";
    const finding = await findingOf(context, reading);
    // A linter that is red on the base stops no work. It only guards none.
    checks.push({ name, ...finding, ...(isLinter && finding.status === "fail" && { status: "warn" }) });
  }
  // The ledger does not name these logs, so nothing else would remove them.
  if (checks.every(({ status }) => status === "ok")) rmSync(folder, { recursive: true, force: true });
  if (gates.length === 0) {
    const fix = 'name one that every landing must pass: flywheel config set integration.gates "COMMAND"';
    checks.push({ name: "gate", status: "warn", detail: "there is no integration gate", fix });
  } else if (!checks.some(({ name }) => name === "gate")) {
    checks.push({ name: "gate", status: "skip", detail: "it needs the set-up to pass" });
  }
  return checks;
}
