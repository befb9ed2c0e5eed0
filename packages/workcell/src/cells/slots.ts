import { hash } from "node:crypto";
import {
  closeSync,
  existsSync,
  fsync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

/** Where one cell and our records of it live. The records are outside the cell, away from its worker. */
export interface Slot {
  readonly number: number;
  readonly path: string;
  /** Held while the cell's files or its claim change, and for as long as a gauge cell is lent. */
  readonly lockFile: string;
  readonly claimFile: string;
  /** Our own index of the cell's files. */
  readonly indexFile: string;
  readonly extrasFile: string;
  readonly installsFile: string;
  /** Holds the folders that serve the cell's present tree alone. */
  readonly ownHome: string;
  /** The link to the main checkout that all cells share. */
  readonly mainLink: string;
}

/** The paths that set-up has added to a cell since its last checkout. */
export interface Extras {
  readonly carried: readonly string[];
}

/** Who has a unit cell. */
export interface Claim {
  readonly owner: string;
  readonly branch: string;
  /** What the first checkout was of. */
  readonly commit: string;
  /** Whether that checkout was completed. */
  readonly ready: boolean;
}

type Kind = "unit" | "gauge";

const RECORDS = "records";

/** Where the cells in `home` have their second name for the main checkout. */
export const mainLinkIn = (home: string): string => join(home, RECORDS, "main");

function slotAt(home: string, kind: Kind, number: number): Slot {
  const name = `${kind}-${number}`;
  const record = (extension: string) => join(home, RECORDS, `${name}.${extension}`);
  return {
    number,
    path: join(home, name),
    lockFile: record("lock"),
    claimFile: record("json"),
    indexFile: record("index"),
    extrasFile: record("extras"),
    installsFile: record("installs"),
    ownHome: record("own"),
    mainLink: mainLinkIn(home),
  };
}

/** The slots of one pool, without end. Units have the odd numbers and gauges the even, so the two never collide. */
export function* slots(home: string, kind: Kind): Generator<Slot, never> {
  for (let number = kind === "unit" ? 1 : 2; ; number += 2) yield slotAt(home, kind, number);
}

export const slotsOnDisk = (home: string): Slot[] =>
  readdirSync(home).flatMap((name) => {
    const [, kind, number] = /^(unit|gauge)-(\d+)$/.exec(name) ?? [];
    return kind ? slotAt(home, kind as Kind, Number(number)) : [];
  });

export const slotOfCell = ({ path, slot }: { path: string; slot: number }): Slot =>
  slotAt(dirname(path), slot % 2 === 1 ? "unit" : "gauge", slot);

export const isGauge = ({ number }: Slot): boolean => number % 2 === 0;

/** The name, in `ownHome`, of the cell's own git directory. */
export const OWN_GIT = "git";

/** Deletes what served the cell's last tree. A gauge cell's git directory stays, since each use puts that right first. */
export function clearOwnHome(slot: Slot): void {
  const { ownHome } = slot;
  const names = isGauge(slot) && existsSync(ownHome) ? readdirSync(ownHome) : [""];
  for (const name of names) if (name !== OWN_GIT) rmSync(join(ownHome, name), { recursive: true, force: true });
}

/** A folder outside the cell that lasts until its next checkout. What runs there can fill it, but not replace it. */
export function ownFolder({ ownHome }: Slot, purpose: string): string {
  const folder = join(ownHome, /^\w+$/.test(purpose) ? purpose : hash("sha256", purpose).slice(0, 16));
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** Whether the cell's folder is there. A link in its place is no folder of ours. */
export const hasFolder = (slot: Slot): boolean =>
  lstatSync(slot.path, { throwIfNoEntry: false })?.isDirectory() ?? false;

export function readClaim(slot: Slot): Claim | undefined {
  try {
    return JSON.parse(readFileSync(slot.claimFile, "utf8"));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

async function writeRecord(path: string, value: Claim | Extras): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  const fd = openSync(`${path}.new`, "w");
  try {
    writeFileSync(fd, JSON.stringify(value));
    await promisify(fsync)(fd);
  } finally {
    closeSync(fd);
  }
  renameSync(`${path}.new`, path);
}

export const readExtras = ({ extrasFile }: Slot): Extras =>
  existsSync(extrasFile) ? JSON.parse(readFileSync(extrasFile, "utf8")) : { carried: [] };

export const noteCarried = (slot: Slot, paths: readonly string[]): Promise<void> =>
  writeRecord(slot.extrasFile, { carried: [...new Set([...readExtras(slot).carried, ...paths])] });

/** Replaces or removes a claim in one step. The caller holds the slot's lock. */
export async function writeClaim(slot: Slot, claim: Claim | undefined): Promise<void> {
  if (claim) {
    await writeRecord(slot.claimFile, claim);
    noteOwner(slot, claim.owner);
  } else {
    rmSync(slot.claimFile, { force: true });
  }
}

/** Whom each slot was last seen to belong to. It is only where to look first. */
const lastSeen = new Map<string, { readonly home: string; readonly owner: string; readonly slot: Slot }>();

const noteOwner = (slot: Slot, owner: string) => lastSeen.set(slot.path, { home: dirname(slot.path), owner, slot });

/** The owner's slot, if this process has seen it already. */
export function knownSlotOf(home: string, owner: string): Slot | undefined {
  const seen = [...lastSeen.values()].filter((each) => each.home === home && each.owner === owner);
  return seen.find(({ slot }) => readClaim(slot)?.owner === owner)?.slot;
}

export function slotOf(home: string, owner: string): Slot | undefined {
  const slot = knownSlotOf(home, owner) ?? claimedSlots(home).find((each) => readClaim(each)?.owner === owner);
  if (slot) noteOwner(slot, owner);
  return slot;
}

/** The unit slots that someone has claimed. */
export function claimedSlots(home: string): Slot[] {
  const records = join(home, RECORDS);
  return (existsSync(records) ? readdirSync(records) : [])
    .flatMap((name) => /^unit-(\d+)\.json$/.exec(name)?.[1] ?? [])
    .map((number) => slotAt(home, "unit", Number(number)));
}
