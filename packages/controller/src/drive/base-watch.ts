import { branchTip } from "@flywheel-factory/workcell";
import { troubleOf } from "../basics/error.js";
import type { Context } from "../run/context.js";
import { checkBase, isWorthChecking } from "../run/gates/base.js";
import type { Hold } from "../schedule/waits/hold.js";

/** Checks each tip of the branch that a new unit would start from, once, while the rest of the line goes on. */
export function watchBase(context: Context, branch: string, signal: AbortSignal, onChecked: (trouble?: Hold) => void) {
  let tip: string | undefined;
  let checked: string | undefined;
  let checking: Promise<void> | undefined;

  async function check(commit: string): Promise<void> {
    const trouble = await checkBase(context, branch, commit, signal).then(() => undefined, troubleOf);
    [checked, checking] = [commit, undefined];
    onChecked(
      trouble && !signal.aborted
        ? { reason: `${branch} could not be checked: ${trouble.message}`, fix: trouble.fix }
        : undefined,
    );
  }

  return {
    /** Reads the tip, starts a check of it if one is owed, and returns it. */
    async look(): Promise<string | undefined> {
      const now = await branchTip(context.repo, branch);
      const units = [...context.ledger.floor().open.values()];
      // A landing that has moved the branch is about to record that its tree is green.
      if (checked !== undefined && units.some(({ landing }) => landing?.commit === now)) return now;
      tip = now;
      if (!tip || tip === checked || checking || !units.some(({ status }) => status === "planned")) return tip;
      if (await isWorthChecking(context, tip)) checking = check(tip);
      else checked = tip;
      return tip;
    },
    isUnchecked: () => tip !== checked,
    /** The check that is under way. */
    checking: () => checking,
  };
}
