import type { Reading } from "@flywheel-factory/ledger";
import { type BaseCheck, isStep } from "@flywheel-factory/ledger/internal";
import type { Hold } from "../decide/hold.js";

type Shown = Omit<Reading, "tree">;

function describe({ command, rc, reason, note, path }: Shown): string {
  if (reason === "inconclusive") return `${note} (output: ${path})`;
  return `\`${command}\` ${reason === "timeout" ? "times out" : `fails (rc=${rc})`} (output: ${path})`;
}

/** Why nothing is spent on a unit that this machine cannot measure. */
export const environmentHold = ({ note, fix }: Shown): Hold & { fix: string } => ({
  reason: `it cannot be measured here, and no attempt was spent: ${note}`,
  fix: `${fix}, then run flywheel drive again`,
});

/** The same for a unit's own reading, whose gate may be what is wrong. */
export function unmeasuredHold(task: string, reading: Shown): Hold & { fix: string } {
  const { reason, fix } = environmentHold(reading);
  return {
    reason,
    fix: isStep(reading)
      ? fix
      : `${fix}; if the gate is wrong, mend the brief first; to send the work back to its worker: flywheel retry ${task}`,
  };
}

/** What is red on the base, and what to do about it. */
export function redBaseHold({
  branch,
  commit,
  red,
}: Pick<BaseCheck, "branch" | "commit" | "red">): Hold & { fix: string } {
  const gates = red.map(({ command }) => `"gate: ${command}"`).join(" and ");
  const mend =
    red.find(({ fix }) => fix)?.fix ?? `mend ${branch} yourself, or add a brief with "kind: fix" and ${gates}`;
  return {
    reason: `${branch} is red at ${commit.slice(0, 7)}, before any unit's work: ${red.map(describe).join("; ")}`,
    fix: `${mend}, then run flywheel drive again`,
  };
}
