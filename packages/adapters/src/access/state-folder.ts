import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { orNothing } from "@flywheel-factory/text";
import { readSettings, type Settings } from "../settings/user-settings.js";

/** What people keep beside an agent's settings, for a hook or a status line to run. */
const OWNERS_OWN = /\.(sh|bash|zsh|fish|py|rb|pl|[cm]?[jt]s|md|toml)$|^(bin|scripts|hooks|local|node_modules|\.git)$/;

/** The paths of what a folder holds, if it is there. */
export const pathsIn = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];

/** The paths of these settings in an agent's folder, and of the scripts and notes that lie there too. */
export const settingsIn = (folder: string, names: string): string[] => [
  ...names.split(/\s+/).map((name) => join(folder, name)),
  ...pathsIn(folder).filter((path) => OWNERS_OWN.test(basename(path))),
];

/** Settings, or none if they cannot be read. The run itself then says why. */
export const leniently = (read: () => Settings): Settings => orNothing(read) ?? {};

export const settingsAt = (path: string, parse: (text: string) => unknown): Settings =>
  leniently(() => readSettings(path, parse));
