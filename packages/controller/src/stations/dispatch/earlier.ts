import type { Unit } from "@flywheel-factory/ledger";
import { oneLine, someOf } from "@flywheel-factory/text";
import { changedPaths } from "@flywheel-factory/workcell";
import { fenced, renderPrompt } from "../../run/agent/render-prompt.js";
import { baseOf } from "../../run/cells/workplace.js";
import type { Context } from "../../run/context.js";

const MOST_TOLD = 5;

/** What a fresh session is told of the work that it takes over. Undefined if there is none. */
export async function earlierAttempts(context: Context, unit: Unit): Promise<string | undefined> {
  const { attempt, course, snapshot, failed = [] } = unit;
  if (!attempt || course?.next === "fresh") return undefined;
  const base = baseOf(unit);
  const changed = snapshot ? await changedPaths(context.repo, base, snapshot) : [];
  if (changed.length === 0 && failed.length === 0) return undefined;
  const failures = failed.slice(-MOST_TOLD).map(({ attempt = "An attempt", causes = [], gates = [], said }) => ({
    attempt,
    why: gates.length > 0 ? oneLine(someOf(gates)) : `the factory's checks (${causes.join(", ") || "inspection"})`,
    said: said ? fenced(said) : "",
  }));
  return renderPrompt(context, "earlier", { base, changed: oneLine(someOf(changed, 50)), failures }).trim();
}
