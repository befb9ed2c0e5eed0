import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { statOf } from "../stat-of.js";
import { obstacleTo } from "./obstacle.js";

/** A file of a cell, held without git. */
export interface LooseFile {
  readonly path: string;
  readonly kind: "file" | "program" | "link" | "deleted";
  readonly content: Buffer;
}

/** Reads paths of a cell, even those that a worker has made unreadable. `left` did not fit, or cannot be had. */
export function readLooseFiles(dir: string, paths: readonly string[], maxBytes: number) {
  const files: LooseFile[] = [];
  const left: string[] = [];
  let room = maxBytes;

  function read(path: string): void {
    const at = join(dir, path);
    const stats = obstacleTo(dir, path) ? undefined : statOf(at);
    if (!stats) return void files.push({ path, kind: "deleted", content: Buffer.alloc(0) });
    if (stats.isSymbolicLink()) return void files.push({ path, kind: "link", content: readlinkSync(at, "buffer") });
    if (!stats.isDirectory() && (!stats.isFile() || stats.size > room)) return void left.push(path);
    const needed = stats.isDirectory() ? 0o500 : 0o400;
    const isBarred = (stats.mode & needed) !== needed;
    if (isBarred) chmodSync(at, stats.mode | needed);
    try {
      if (stats.isDirectory()) for (const name of readdirSync(at)) tryToRead(`${path}/${name}`);
      else files.push({ path, kind: stats.mode & 0o100 ? "program" : "file", content: readFileSync(at) });
      room -= stats.size;
    } finally {
      if (isBarred) chmodSync(at, stats.mode);
    }
  }
  function tryToRead(path: string): void {
    try {
      read(path.replace(/\/$/, ""));
    } catch {
      left.push(path);
    }
  }

  paths.forEach(tryToRead);
  return { files, left };
}

/** Puts files into a cell. They may come from another machine, so none may leave the cell or replace its `.git`. */
export function writeLooseFiles(dir: string, files: readonly LooseFile[]): void {
  const dotGit = statOf(join(dir, ".git"))?.ino;
  for (const { path, kind, content } of files) {
    const at = join(dir, path);
    const isAstray = path.split("/").some((name) => ["", ".", ".."].includes(name)) || obstacleTo(dir, path);
    if (isAstray || (dotGit && statOf(at)?.ino === dotGit)) continue;
    rmSync(at, { recursive: true, force: true });
    if (kind === "deleted") continue;
    mkdirSync(dirname(at), { recursive: true });
    if (kind === "link") symlinkSync(content, at);
    else writeFileSync(at, content, { mode: kind === "program" ? 0o777 : 0o666 });
  }
}
