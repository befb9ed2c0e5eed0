import { LedgerError } from "./error.js";
import { isCustom } from "./events/entry.js";
import { checkDraft } from "./events/schema.js";
import type { CustomDraft, Draft, Policy } from "./events/types.js";
import { advance } from "./floor/advance.js";
import { auditsAfter } from "./floor/audits.js";
import type { Floor } from "./floor/floor.js";
import type { Unit } from "./floor/unit.js";
import { judge } from "./rules/judge.js";
import type { Rule } from "./rules/rule.js";

/** The events as they will be written. Throws unless each is valid, and allowed after the ones before it. */
export function admit(floor: Floor, drafts: readonly (Draft | CustomDraft)[], later: readonly Rule[], ts: string) {
  const pending = new Map<string, Unit | undefined>();
  let { audits } = floor;
  return drafts.map(checkDraft).map((draft): (Draft & Policy) | (CustomDraft & { task: string }) => {
    if (isCustom(draft)) return draft;
    if (draft.kind === "opened") throw new LedgerError("bad-event", "a ledger is opened once", "use createLedger");
    const unit = pending.get(draft.task) ?? (draft.task ? floor.unit(draft.task) : undefined);
    const [found] = judge(unit, draft, later, audits);
    if (found) throw new LedgerError("refused", found.problem, found.fix, { ...found, rule: found.name ?? found.rule });
    audits = auditsAfter(audits, unit, draft);
    pending.set(draft.task, advance(unit, draft, ts));
    const policy = later.filter(({ kinds }) => kinds.includes(draft.kind)).map(({ id }) => id);
    return policy.length > 0 ? { ...draft, policy } : draft;
  });
}
