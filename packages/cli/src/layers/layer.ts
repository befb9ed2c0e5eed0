import { existsSync, readFileSync } from "node:fs";
import { replaceFile } from "@flywheel-factory/controller";
import { trouble } from "../fail.js";

/** Where a repository keeps what the layers touch. */
export interface Site {
  readonly root: string;
  readonly commonDir: string;
  /** The folder that git runs hooks from. */
  readonly hooks: string;
}

/** One file of a layer, and what installing would do to it. */
export interface Piece {
  readonly path: string;
  readonly state: "added" | "updated" | "present";
  readonly note?: { readonly problem: string; readonly fix: string };
  apply(): void;
}

/** A layer only plans, so that one refusal leaves every file as it was. */
export type Layer = (site: Site) => readonly Piece[];

/** A file that should hold exactly `content`. */
export function filePiece(path: string, content: string | Buffer): Piece {
  const state = !existsSync(path) ? "added" : readFileSync(path).equals(Buffer.from(content)) ? "present" : "updated";
  return { path, state, apply: () => void (state === "present" || replaceFile(path, content)) };
}

export const cannotInstall = (problem: string, fix: string): Error =>
  trouble("config", `${problem}, so no layer was installed`, fix);
