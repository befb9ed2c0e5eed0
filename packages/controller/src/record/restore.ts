import { createReadStream, existsSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Adoption, Bytes, Position } from "@flywheel-factory/ledger";
import { FactoryError, troubleOf } from "../basics/error.js";
import { locateForWriting, type RecordContext, type RecordOptions } from "./context.js";
import { LEDGER_REF, mirroredBytes, readTip, withLedgerRef } from "./git-anchor.js";
import { writeIgnore } from "./ignore.js";
import { refuseForeign } from "./open-ledger.js";
import { sparePath } from "./spare.js";

/** What became of the ledger. */
export interface Transfer {
  /** False if there was nothing to do. */
  readonly changed: boolean;
  /** How many records the ledger has now. */
  readonly records: number;
  /** Where the file that was replaced is kept, if it held anything that the new one lacks. */
  readonly kept?: string;
}

/** Offers the ledger a copy, and leaves the folder around it in order. */
export async function offer(context: RecordContext, copy: Bytes, mayReplace: (own: Position | undefined) => boolean) {
  const { ledger, layout } = context;
  refuseForeign(ledger);
  const adoption = await ledger.adopt(copy, mayReplace);
  if (!existsSync(layout.ignore)) writeIgnore(layout.ignore);
  return adoption;
}

export function transferOf({ ledger, layout }: RecordContext, { result, setAside }: Adoption): Transfer {
  return {
    changed: result === "taken",
    records: ledger.floor().position.seq,
    kept: setAside && layout.recorded(setAside),
  };
}

/** A ledger that holds only its first line has nothing to lose. */
export const isUnused = (own: Position | undefined): boolean => own?.seq === 1;

/** Rebuilds the ledger from its ref, or from a backup. A file that is whole and up to date is left alone. */
export async function restoreLedger(options: RecordOptions & { readonly from?: string }): Promise<Transfer> {
  const context = await locateForWriting(options);
  return options.from === undefined
    ? restoreFromRef(context)
    : restoreFromBackup(context, resolve(context.dir, options.from));
}

export async function restoreFromRef(context: RecordContext): Promise<Transfer> {
  const tip = await readTip(context.repo, LEDGER_REF);
  if (!tip) {
    const fix = "flywheel ledger pull fetches it from origin, and ledger restore --from PATH reads a backup";
    throw new FactoryError("no-factory", `this repository has no ${LEDGER_REF} to restore from`, fix);
  }
  const spare = sparePath(context.repo);
  const isGone = !existsSync(context.layout.ledger);
  const adoption = await offer(context, mirroredBytes(context.repo, tip.commit), () => true);
  // The spare has the lines that were not mirrored yet. It is taken only if it is whole, and goes on from the ref.
  if (isGone && existsSync(spare)) {
    await context.ledger.adopt(createReadStream(spare)).catch((error) => {
      if (troubleOf(error).code !== "ledger-broken") throw error;
    });
    await context.ledger.mirror();
  }
  return transferOf(context, adoption);
}

async function restoreFromBackup(context: RecordContext, from: string): Promise<Transfer> {
  const { repo, ledger, layout } = context;
  const path = statSync(from, { throwIfNoEntry: false })?.isDirectory() ? join(from, basename(layout.ledger)) : from;
  if (!existsSync(path))
    throw new FactoryError("usage", `${path} is missing`, "name a folder that ledger backup wrote");
  // What git vouches for comes first, so that a backup can only add to it.
  const fromRef = (await readTip(repo, LEDGER_REF)) && (await restoreFromRef(context));
  const adoption = await offer(context, createReadStream(path), (own) => !own || isUnused(own));
  if (adoption.result === "diverged") {
    const steps = `to go on with that one: flywheel ledger backup PATH, remove ${layout.ledger}, run git update-ref -d ${LEDGER_REF}, and restore from the backup again`;
    throw diverged(`the backup at ${path}`, "both are as they were", steps);
  }
  await withLedgerRef(repo, async (locked) => {
    const tip = await readTip(locked, LEDGER_REF);
    if (isUnused(tip) && tip && !ledger.holds(tip)) await locked.git(["update-ref", "-d", LEDGER_REF]);
  });
  await ledger.mirror();
  const transfer = transferOf(context, adoption);
  return { ...transfer, changed: transfer.changed || !!fromRef?.changed, kept: fromRef?.kept ?? transfer.kept };
}

export function diverged(other: string, whereKept: string, advice: string): FactoryError {
  const message = `this ledger and ${other} have diverged: each has records that the other lacks, and ${whereKept}`;
  return new FactoryError("ledger-diverged", message, `chains cannot be merged; ${advice}`);
}
