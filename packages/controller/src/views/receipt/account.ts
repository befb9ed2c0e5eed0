import { type Entry, isGreen, isNative, type LedgerEvent } from "@flywheel-factory/ledger";

/** Whether a line is the unit's own, or names it as a member of a review, part of a shipped branch or a revert. */
export function isAbout(entry: Entry, task: string): boolean {
  if (entry.task === task) return true;
  if (!isNative(entry)) return false;
  const named =
    (entry.kind === "group_reviewed" && entry.members) ||
    (entry.kind === "shipped" && entry.units) ||
    (entry.kind === "reverted" && [entry.by]);
  return Array.isArray(named) && named.includes(task);
}

/** What a unit's lines say of its landing. */
export interface Summary {
  readonly commit: string;
  readonly branch: string;
  /** The top of the stack that it landed in, if that is not `commit`. `tree` is then the top's. */
  readonly head?: string;
  readonly tree: string;
  /** The brief's gates, then the integration gates. */
  readonly gates: readonly string[];
  /** Whether each of them has a passing reading of `tree`. */
  readonly measured: boolean;
  readonly pr?: number;
  readonly corrected_from?: string;
  readonly exception?: { readonly session: string; readonly note: string };
  readonly reverted_by?: string;
}

/** The landing that stands or was reverted, read from the unit's lines. Undefined if there is none since it was planned. */
export function accountOf(task: string, lines: readonly Entry[]) {
  const own = lines.filter(isNative).filter((event) => event.task === task);
  const start = own.findLastIndex(({ kind }) => kind === "planned");
  const events = own.slice(Math.max(start, 0));
  const all = <K extends LedgerEvent["kind"]>(kind: K) =>
    events.filter((event): event is LedgerEvent & LedgerEvent<K> => event.kind === kind);
  const brief = all("amended").at(-1) ?? all("planned").at(-1);
  const landed = all("landed").at(-1);
  if (!brief || !landed) return undefined;

  const corrected = all("land_corrected").at(-1);
  const { commit, tree } = corrected ?? landed;
  const landing = all("landing").at(-1);
  const integration = [...new Set(landing?.gates)].filter((gate) => !brief.header.Gates.includes(gate));
  const gates = [...brief.header.Gates, ...integration];
  const readings = all("validated");
  const passedOnTree = (gate: string) => {
    const reading = readings.findLast((each) => each.tree === tree && each.command === gate);
    return reading !== undefined && isGreen(reading);
  };
  const excepted = all("excepted").findLast((event) => event.commit === landed.commit);
  const summary: Summary = {
    commit,
    branch: landed.branch,
    head: corrected ? undefined : landed.head,
    tree,
    gates,
    measured: gates.length > 0 && gates.every(passedOnTree),
    pr: all("shipped").findLast(({ step }) => step === "landed")?.pr,
    corrected_from: corrected && landed.commit,
    exception: excepted && { session: excepted.session, note: excepted.note },
    reverted_by: all("reverted").at(-1)?.by,
  };
  const prepare = readings.findLast(({ gate }) => gate === "prepare")?.command;
  return { task, summary, brief, integration, prepare, from: landing?.from };
}

export type Account = NonNullable<ReturnType<typeof accountOf>>;

/** What a reader must know of a landing that was not the plain one. */
export function remarksOn({ head, pr, corrected_from, exception, reverted_by, measured }: Summary): string[] {
  return [
    head && `it landed in a stack: the gates ran on the stack's top, ${head}, and not on this commit alone`,
    pr !== undefined && `it was merged as pull request #${pr}`,
    corrected_from && `the landing was first recorded as ${corrected_from}, and then corrected`,
    exception && `it landed on an exception by ${exception.session}, which needs no pass: ${exception.note}`,
    !measured && "the record does not show its gates passing on the tree that landed",
    reverted_by && `it has been taken out again by ${reverted_by}`,
  ].filter((remark) => typeof remark === "string");
}
