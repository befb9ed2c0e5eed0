import { accessSync, constants, lstatSync, mkdirSync, readFileSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import type { Environment } from "@flywheel-factory/workcell";
import which from "which";
import writeFileAtomic from "write-file-atomic";
import { guardScript } from "./script.js";

/** Which repository to guard, and for whom. */
export interface GuardRequest {
  /** The agent's environment. */
  readonly env: Environment;
  /** The real path of the git directory that the repository's worktrees share. */
  readonly commonDir: string;
  /** A folder for the guard alone, made on demand. */
  readonly folder: string;
}

const failure = (cause: string, fix: string) =>
  Object.assign(new Error(`the git guard cannot be set up: ${cause}`), { code: "environment", fix });

const MODE = 0o755;

function isInPlace(path: string, script: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats?.mode === (constants.S_IFREG | MODE) && readFileSync(path, "utf8") === script;
}

/** The environment with a `git` first on its PATH that refuses to write to one repository. Throws if it cannot be. */
export function guardGit({ env, commonDir, folder }: GuardRequest): Environment {
  if (folder.includes(delimiter)) {
    throw failure(`${folder} cannot be on PATH`, `set XDG_STATE_HOME to a path without "${delimiter}"`);
  }
  const others = (env.PATH ?? "").split(delimiter).filter((each) => isAbsolute(each) && each !== folder);
  // `which` reads an empty path as this process's own, which the agent does not get.
  const git = which.sync("git", { path: others.join(delimiter) || "/dev/null", nothrow: true });
  if (!git) throw failure("git is not on the agent's PATH", "install git 2.38 or later");
  try {
    const path = join(folder, "git");
    const script = guardScript(git, commonDir);
    if (!isInPlace(path, script)) {
      mkdirSync(folder, { recursive: true });
      writeFileAtomic.sync(path, script, { mode: MODE, fsync: false });
    }
    // On a disk mounted noexec, a shell would pass over the guard in silence.
    accessSync(path, constants.X_OK);
  } catch (error) {
    throw failure((error as Error).message, `make ${folder} a folder where you can write and run programs`);
  }
  return { ...env, PATH: `${folder}${delimiter}${env.PATH}` };
}
