import type { Unit } from "@flywheel-factory/ledger";
import { branchTip } from "@flywheel-factory/workcell";
import { onceEach } from "../basics/once-each.js";
import type { RecordContext } from "../record/context.js";
import type { Wait } from "../schedule/waits/wait.js";
import { lacksLanding } from "./lacks-landing.js";

/** Gives a way to ask why a unit cannot go on `tip`: one of its landed needs is on another branch, or was reset away. */
export function lostNeedsOn(
  { repo, ledger }: RecordContext,
  tip: string,
): (unit: Pick<Unit, "header">) => Promise<Wait | undefined> {
  const waitFor = onceEach(async (need: string): Promise<Wait | undefined> => {
    const { commit, branch } = ledger.floor().unit(need)?.landed ?? {};
    if (!commit || !(await lacksLanding(repo, tip, commit))) return undefined;
    const home = branch && (await branchTip(repo, branch));
    const isThere = home && !(await lacksLanding(repo, home, commit));
    return { kind: "lost-need", need, commit, branch: isThere ? branch : undefined };
  });
  return async ({ header }) => (await Promise.all(header.Needs.map(waitFor))).find(Boolean);
}
