import { accessSync, constants, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { statOf } from "../stat-of.js";
import { listCheckout } from "./list-checkout.js";
import { type Repository, withGitOptions } from "./repository.js";
import { EVERY_FILE, splitNul } from "./run-git.js";
import { withScratchIndex } from "./scratch-index.js";
import { readGitFile } from "./worktrees.js";

/** Something on disk that a commit lacks. A folder that cannot be read ends in a slash. */
export interface Missed {
  readonly path: string;
  /** Git ignores it; it was added, changed or deleted in a submodule; it is in another's checkout; or none of these. */
  readonly why: "ignored" | "submodule" | "nested" | "refused";
}

/** A checkout, and the commit to compare it with. */
export interface MissedRequest {
  readonly dir: string;
  readonly commit: string;
  /**
   * Whether to report a file, or to look into a folder, whose path ends in a slash. The path starts with `known`, which
   * is a submodule or a tracked file, and so no tool's output whatever its name.
   */
  wants(missed: Missed, known: string): boolean;
}

/**
 * The files in a checkout that its snapshot has no entry for, and the changes inside its submodules. Git is never
 * shown a git directory that lies in the checkout: it would obey the config there.
 */
export async function missedFiles(repo: Repository, { dir, commit, wants }: MissedRequest): Promise<Missed[]> {
  function walk(at: string, known: string, whyOf: (path: string) => Missed["why"]): Missed[] {
    const stats = statOf(join(dir, at));
    const path = stats?.isDirectory() ? `${at}/` : at;
    const missed = { path, why: whyOf(path) };
    if (!stats || !wants(missed, known)) return [];
    if (!stats.isDirectory()) return stats.isFile() || stats.isSymbolicLink() ? [missed] : [];
    const names = namesIn(join(dir, at));
    return names ? names.flatMap((name) => (name === ".git" ? [] : walk(path + name, known, whyOf))) : [missed];
  }

  /** `prefix` is a submodule's folder, or empty for the checkout itself. */
  async function compare(prefix: string, recorded: string): Promise<Missed[]> {
    const top = join(dir, prefix);
    const objects = prefix ? [top, join(repo.root, prefix)].flatMap(objectsOf) : [];
    const env = { GIT_DIR: repo.commonDir, GIT_WORK_TREE: top, GIT_ALTERNATE_OBJECT_DIRECTORIES: objects.join(":") };
    const checkout = withGitOptions(repo, { cwd: top, env, config: EVERY_FILE });
    const { tracked, untracked, closed, others, edited } = await withScratchIndex(checkout, async (scratch) => {
      // If nobody has a submodule's commit, whatever lies in its folder is new.
      await (prefix ? scratch.tryGit(["read-tree", recorded]) : scratch.git(["read-tree", recorded]));
      return {
        ...(await listCheckout(scratch, ["--exclude=node_modules"])),
        others: splitNul(await scratch.git(["ls-files", "-z", "--others", "--directory"])),
        edited: prefix ? await editedIn(scratch) : [],
      };
    });

    const seen = new Set([...untracked, ...closed].flatMap((path) => withFolders(prefix + path)));
    const nested = untracked.filter((path) => path.endsWith("/")).map((path) => prefix + path);
    const whyOf = (path: string) => {
      if (nested.some((folder) => path.startsWith(folder))) return "nested";
      if (!seen.has(path)) return "ignored";
      return prefix ? "submodule" : "refused";
    };
    const isWanted = (path: string) => wants({ path, why: "submodule" }, path);
    const found = [
      [...new Set([...others, ...closed])].flatMap((path) => walk(prefix + path.replace(/\/$/, ""), prefix, whyOf)),
      edited.flatMap((path): Missed[] => (isWanted(prefix + path) ? [{ path: prefix + path, why: "submodule" }] : [])),
    ];
    for (const [path, { mode, id }] of tracked) {
      const isFilled = mode === "160000" && statOf(join(top, path))?.isDirectory() && namesIn(join(top, path))?.length;
      if (isFilled && isWanted(`${prefix}${path}/`)) found.push(await compare(`${prefix}${path}/`, id));
    }
    return found.flat();
  }

  return compare("", commit);
}

async function editedIn(checkout: Repository): Promise<string[]> {
  await checkout.tryGit(["update-index", "-q", "--ignore-submodules", "--refresh"]);
  return splitNul((await checkout.tryGit(["diff-files", "-z", "--name-only", "--ignore-submodules=all"])).stdout);
}

/** A path, and each folder on the way to it. */
const withFolders = (path: string) => [
  path,
  ...Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1)),
];

function namesIn(folder: string): string[] | undefined {
  try {
    accessSync(folder, constants.X_OK);
    return readdirSync(folder);
  } catch {
    return undefined;
  }
}

/** Where a checkout keeps its objects, quoted as git reads a list of such folders. */
function objectsOf(checkout: string): string[] {
  const dotGit = join(checkout, ".git");
  const link = statOf(dotGit)?.isFile() ? readGitFile(dotGit)?.replace(/^gitdir: /, "") : ".git";
  const objects = resolve(checkout, link ?? ".git", "objects");
  return statOf(objects) ? [JSON.stringify(objects)] : [];
}
