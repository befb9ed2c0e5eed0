import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";

/** A file's bytes, a link, or a folder. */
export type Entry = Buffer | { readonly link: string } | { readonly entries: Readonly<Record<string, Entry>> };

const [FILE_MODE, FOLDER_MODE] = [0o644, 0o755];

/** Whether the thing at `path` is the entry, leaving aside what a folder holds. It follows no link. */
function isThere(path: string, entry: Entry): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats || stats.uid !== process.geteuid?.()) return false;
  // The umask may have kept some of it from other users.
  const hasMode = (mode: number) => ((stats.mode & 0o7777) | (mode & 0o077)) === mode;
  if (Buffer.isBuffer(entry)) {
    const isAlike = stats.isFile() && stats.nlink === 1 && hasMode(FILE_MODE) && stats.size === entry.length;
    return isAlike && readFileSync(path).equals(entry);
  }
  if ("link" in entry) return stats.isSymbolicLink() && readlinkSync(path) === entry.link;
  return stats.isDirectory() && hasMode(FOLDER_MODE);
}

/** Makes `path` exactly the entry, whatever was there. What is right already stays: to look costs less than to write. */
export function layOut(path: string, entry: Entry): void {
  if (!isThere(path, entry)) {
    rmSync(path, { recursive: true, force: true });
    if (Buffer.isBuffer(entry)) writeFileSync(path, entry, { mode: FILE_MODE, flag: "wx" });
    else if ("link" in entry) symlinkSync(entry.link, path);
    else mkdirSync(path, FOLDER_MODE);
  }
  if (Buffer.isBuffer(entry) || "link" in entry) return;
  // As bytes, since a name that is not UTF-8 could not be removed otherwise.
  for (const name of readdirSync(path, "buffer")) {
    if (Object.hasOwn(entry.entries, String(name))) continue;
    rmSync(Buffer.concat([Buffer.from(`${path}/`), name]), { recursive: true, force: true });
  }
  for (const [name, inside] of Object.entries(entry.entries)) layOut(join(path, name), inside);
}
