import { resolve } from "node:path";
import { isAncestor, type Repository, resolveCommit, treeWithout } from "@flywheel-factory/workcell";
import { FACTORY_ENTRIES } from "../../basics/layout.js";
import { locateRecord, type RecordContext, type RecordOptions } from "../../record/context.js";
import { type Account, accountOf, remarksOn, type Summary } from "./account.js";
import { compareLines, compareRest } from "./compare.js";
import { findingsFor, isFailure, type ReceiptItem } from "./finding.js";
import { DOES_NOT_PROVE, receiptOf } from "./format.js";
import { type Claim, readReceipt } from "./read-receipt.js";
import { howToFetch, readRefLedger } from "./ref-ledger.js";
import { type RerunOptions, rerun } from "./rerun.js";

/** Which receipt to check, in which clone. */
export interface ReceiptOptions extends RecordOptions, RerunOptions {
  readonly file: string;
  /** Also run its gates again, unless a check has failed. */
  readonly rerun?: boolean;
}

/** The answer of `verify --receipt`. `landing` and `remarks` are from the ledger, never from the file. */
export interface ReceiptVerification {
  readonly passed: boolean;
  readonly items: readonly ReceiptItem[];
  readonly landing?: Summary;
  readonly remarks: readonly string[];
  readonly does_not_prove: readonly string[];
}

/** Holds the receipt against the ledger. There is an account only if the ledger has all that is needed for one. */
async function checkRecord(context: RecordContext, claim: Claim): Promise<{ items: ReceiptItem[]; account?: Account }> {
  const { task } = claim;
  const { holds, fails, unknown } = findingsFor(task);
  const { items: rules, record } = await readRefLedger(context, task);
  if (!record) return { items: [...rules] };
  const { id, length, lines } = record;
  if (claim.ledger !== id) {
    const fix = "check it in a clone that has the ledger of the factory that wrote it";
    return { items: [fails("receipt", `it names ledger ${claim.ledger}, and this clone has ledger ${id}`, fix)] };
  }
  const wrong = compareLines(claim, lines, length);
  const beyond = claim.lines.findLast(({ seq }) => seq > length);
  if (beyond) {
    const reason = `the receipt goes on to line ${beyond.seq}, and this clone's ledger ends at ${length}`;
    return { items: [...wrong, unknown("lines", reason, howToFetch(context))] };
  }
  const same = holds("lines", `its ${lines.length} lines are the ledger's, and none about ${task} is left out`);
  const items = [...rules, ...(wrong.length > 0 ? wrong : [same])];
  const account = accountOf(task, lines);
  if (!account) return { items: [...items, fails("commit", `the ledger has no landing of ${task} that stands`)] };
  return { items: [...items, ...compareRest(claim, receiptOf(id, account, claim.brief.text, lines))], account };
}

/** Whether git has the commit, and the tree that the record gives it or the top of its stack. */
async function checkCommit(repo: Repository, { task, summary }: Account): Promise<ReceiptItem> {
  const { holds, fails, unknown } = findingsFor(task);
  const { commit, head = commit, tree, branch } = summary;
  for (const id of new Set([commit, head])) {
    if (await resolveCommit(repo, id)) continue;
    const fix = `git fetch origin ${id}; if a squash or a rebase replaced it on ${branch}, record that where the factory is: flywheel land ${task} --correct SHA`;
    return unknown("commit", `this clone does not have ${id}`, fix);
  }
  const found = await treeWithout(repo, head, FACTORY_ENTRIES);
  if (found !== tree) return fails("commit", `${head} has tree ${found}, and the record says ${tree}`);
  if (head === commit) return holds("commit", `${commit} has the recorded tree ${tree}`);
  if (await isAncestor(repo, commit, head))
    return holds("commit", `${commit} is under ${head}, which has the recorded tree ${tree}`);
  return (await repo.git(["rev-parse", "--is-shallow-repository"])) === "true"
    ? unknown("commit", `this clone is too shallow to show that ${commit} is under ${head}`, "git fetch --unshallow")
    : fails("commit", `${commit} is not under ${head}, the recorded top of its stack`);
}

async function checkLanding(context: RecordContext, account: Account, options: ReceiptOptions, isSound: boolean) {
  const { holds, unknown } = findingsFor(account.task);
  const { measured, tree } = account.summary;
  const commit = await checkCommit(context.repo, account);
  const again = options.rerun && isSound && commit.pass ? await rerun(context, account, options) : [];
  if (measured) return [commit, holds("measured", "each gate has a passing reading of that tree"), ...again];
  // A rerun is the measurement that the record lacks.
  if (again.length > 0) return [commit, ...again];
  const reason = `the record does not have a passing reading of each gate on tree ${tree}`;
  return [commit, unknown("measured", reason, options.rerun ? undefined : "add --rerun to measure it here")];
}

/** Checks a receipt against the ledger's ref and git. It needs no factory, and writes nothing to one. */
export async function verifyReceipt(options: ReceiptOptions): Promise<ReceiptVerification> {
  const claim = readReceipt(resolve(options.dir, options.file));
  const context = await locateRecord(options);
  const { items, account } = await checkRecord(context, claim);
  if (account) items.push(...(await checkLanding(context, account, options, !items.some(isFailure))));
  if (options.rerun && !items.some(({ rule }) => rule === "rerun"))
    items.push(findingsFor(claim.task).unknown("rerun", "nothing was run, since the checks above did not pass"));
  return {
    passed: items.every(({ pass }) => pass),
    items,
    landing: account?.summary,
    remarks: account ? remarksOn(account.summary) : [],
    does_not_prove: DOES_NOT_PROVE,
  };
}
