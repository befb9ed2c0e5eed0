import { hash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { replaceFile, troubleOf } from "@flywheel-factory/controller";
import { trouble } from "../fail.js";
import { packageRoot } from "../package-root.js";

const SHIPPED = join(packageRoot, "dist", "skills");

/** A copy ends with the hash of its text, by which any clone can tell an older version from a person's edit. */
const STAMP = /\n<!-- flywheel skills install: (\w+) -->$/;
const digest = (text: string) => hash("sha256", text).slice(0, 16);

/** What became of one skill in one folder. `kept` is a file that someone else wrote or edited. */
export interface InstalledSkill {
  readonly name: string;
  readonly path: string;
  readonly state: "added" | "updated" | "present" | "kept";
}

function stateOf(path: string, shipped: string): InstalledSkill["state"] {
  if (!existsSync(path)) return lstatSync(path, { throwIfNoEntry: false }) ? "kept" : "added";
  // Git and editors change line ends and the last newline, which is no edit.
  const saved = readFileSync(path, "utf8").replaceAll("\r\n", "\n").trim();
  const text = saved.replace(STAMP, "").trim();
  if (text === shipped) return "present";
  return STAMP.exec(saved)?.[1] === digest(text) ? "updated" : "kept";
}

function install(folder: string, name: string): InstalledSkill {
  const shipped = readFileSync(join(SHIPPED, name, "SKILL.md"), "utf8").trim();
  const path = join(folder, name, "SKILL.md");
  try {
    const state = stateOf(path, shipped);
    if (state === "added" || state === "updated")
      replaceFile(path, `${shipped}\n\n<!-- flywheel skills install: ${digest(shipped)} -->\n`);
    return { name, path, state };
  } catch (error) {
    const fix = "move what is in its way, or check its permissions, and run this again";
    throw trouble("environment", `cannot install ${path}: ${troubleOf(error).message}`, fix);
  }
}

/** Copies the skills into each folder. It replaces only a file that it wrote, and that is as it was written. */
export const installSkills = (folders: readonly string[]): InstalledSkill[] =>
  folders.flatMap((folder) => readdirSync(SHIPPED).map((name) => install(folder, name)));
