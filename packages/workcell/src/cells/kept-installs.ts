import { hash } from "node:crypto";
import { existsSync, lstatSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git/repository.js";
import { splitNul } from "../git/run-git.js";
import type { Slot } from "./slots.js";

/** An install that may serve the cell's next tree. */
export interface KeptInstall {
  /** A hash of its command, and of all that the command read. */
  readonly digest: string;
  /** The files and folders that it added to the cell. */
  readonly entries: readonly string[];
  /** A hash of the names of all its files, and the last time at which one of them changed. */
  readonly names: string;
  readonly changedAt: number;
}

/** The record lies outside the cell, so nothing that runs there can forge it. */
export function keptInstalls({ installsFile }: Slot): KeptInstall[] {
  try {
    return existsSync(installsFile) ? JSON.parse(readFileSync(installsFile, "utf8")) : [];
  } catch {
    // A crash tore it, and the cell installs again.
    return [];
  }
}

export const noteInstalls = ({ installsFile }: Slot, installs: readonly KeptInstall[]): void =>
  writeFileSync(installsFile, JSON.stringify(installs));

async function filesOf(checkout: Repository, { path: cell }: Slot, entries: readonly string[]) {
  const listed = entries.length > 0 ? await checkout.git(["ls-files", "-z", "--others", "--", ...entries]) : "";
  return splitNul(listed).map((path) => ({
    path,
    changedAt: lstatSync(join(cell, path), { throwIfNoEntry: false })?.ctimeMs ?? 0,
  }));
}

const namesOf = (files: readonly { path: string }[]) => hash("sha256", files.map(({ path }) => path).join("\0"));

/** Describes an install that has just ended. */
export async function describeInstall(checkout: Repository, slot: Slot, digest: string, entries: readonly string[]) {
  const files = await filesOf(checkout, slot, entries);
  const changedAt = files.reduce((latest, file) => Math.max(latest, file.changedAt), 0);
  return { digest, entries, names: namesOf(files), changedAt };
}

/** Deletes what has been written among an install's files since, such as a build cache, and says whether it is still whole. */
export async function renewInstall(checkout: Repository, slot: Slot, install: KeptInstall): Promise<boolean> {
  const files = await filesOf(checkout, slot, install.entries);
  const isNewer = ({ changedAt }: (typeof files)[number]) => changedAt > install.changedAt;
  if (namesOf(files.filter((file) => !isNewer(file))) !== install.names) return false;
  for (const { path } of files.filter(isNewer)) rmSync(join(slot.path, path), { recursive: true, force: true });
  return true;
}
