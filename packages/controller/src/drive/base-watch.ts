import { branchTip } from "@flywheel-factory/workcell";
import { troubleOf } from "../basics/error.js";
import { checkBase, isWorthChecking } from "../run/gates/base.js";
import type { Line } from "./line.js";

/** Checks each tip of the branch that a new unit would start from, once, while the rest of the line goes on. */
export function watchBase({ context, holds, signal, wake }: Line, branch: string) {
  let tip: string | undefined;
  let checked: string | undefined;
  let checking: Promise<void> | undefined;

  async function check(commit: string): Promise<void> {
    const trouble = await checkBase(context, branch, commit, signal).then(() => undefined, troubleOf);
    [checked, checking] = [commit, undefined];
    if (trouble && !signal.aborted) {
      const reason = `${branch} could not be checked: ${trouble.message}`;
      holds.add(branch, { reason, fix: trouble.fix, holds: "agents" });
    }
    wake();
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

export type BaseWatch = ReturnType<typeof watchBase>;
