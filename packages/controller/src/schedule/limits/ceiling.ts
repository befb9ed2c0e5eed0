import type { Unit } from "@flywheel-factory/ledger";
import type { Config } from "../../config/schema.js";

const RUNS_PER_ATTEMPT = 3;
const FEWEST_RUNS = 10;

/** How many runs a unit gets, whatever their cause, before it waits for a person. */
export const runCeiling = ({ limits }: Config): number => Math.max(FEWEST_RUNS, RUNS_PER_ATTEMPT * limits.max_attempts);

/** Why no agent may run for the unit in this role, if none may. The work of its last run is still judged. */
export function atCeiling({ runs = 0, attempt }: Unit, config: Config, role = "worker"): string | undefined {
  if (runs < runCeiling(config) + (role === "worker" ? 0 : 1)) return undefined;
  const { reason = "lost", note } = attempt?.finish ?? {};
  const last =
    role === "worker" ? `the last ended ${[reason, note].filter(Boolean).join(": ")}` : `its ${role} has not answered`;
  return `it has had ${runs} runs, which is its ceiling; ${last}`;
}
