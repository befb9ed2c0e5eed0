import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type SetUpRequest, type Step, WorkcellError } from "@flywheel-factory/workcell";
import { type ReadyCell, readyCell } from "@flywheel-factory/workcell/internal";
import { refusals } from "../blame/machine/withheld.js";
import type { Reading } from "../gate.js";
import { hashFile } from "../hash-file.js";

/** Sets a gauge cell up. If that fails, gives the reading of the gate `install`, which so far blames the machine. */
export async function setUp(request: SetUpRequest): Promise<ReadyCell | Reading> {
  const ready = await readyCell(request).catch((error) => refusal(error, request.logDir));
  request.signal?.throwIfAborted();
  const failure = "steps" in ready ? (failedStep(ready.steps) ?? ready) : ready;
  if ("steps" in failure) return failure;
  const blame = { result: "inconclusive", cause: "environment" } as const;
  const sha256 = await hashFile(failure.logPath);
  return { id: "install", ...blame, ...failure, timedOut: false, dir: request.cell.path, sha256 };
}

function failedStep(steps: readonly Step[]) {
  const last = steps.at(-1);
  if (!last?.rc) return undefined;
  const { command, rc, durationMs, logPath, refusedHosts } = last;
  const note = `the set-up \`${command}\` failed (rc=${rc})`;
  const [kept] = refusals(refusedHosts);
  const cause = kept ? { note: `${note}: ${kept.note}`, fix: kept.fix } : { note, fix: "mend what its output names" };
  return { command, rc, durationMs, logPath, refusedHosts, ...cause };
}

/** Something that the recipe names is missing, so no command has failed. */
function refusal(error: unknown, logDir: string) {
  if (!(error instanceof WorkcellError) || error.code !== "setup") throw error;
  const logPath = join(logDir, "install.log");
  mkdirSync(logDir, { recursive: true });
  writeFileSync(logPath, `flywheel: ${error.message}\n`);
  return { command: "set-up", rc: -1, durationMs: 0, logPath, note: error.message, fix: error.fix };
}
