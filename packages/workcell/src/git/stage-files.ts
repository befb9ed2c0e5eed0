import { existsSync } from "node:fs";
import { join } from "node:path";
import { statOf } from "../stat-of.js";
import { type Listing, listCheckout } from "./list-checkout.js";
import type { Repository } from "./repository.js";
import { gitFailure, joinNul, splitNul } from "./run-git.js";

/** The tree that an index came to, and the files that git would not take. These stay as the index had them. */
export interface Staged {
  readonly tree: string;
  readonly refused: readonly string[];
}

const IN_NODE_MODULES = /(^|\/)node_modules(\/|$)/;

// Escaping every character also hides the name from `git add`, which fails if told to exclude an ignored path.
const toGlob = (name: string) => name.replace(/./gsu, "\\$&");

const excluding = (globs: readonly string[]) => [
  "--",
  ...globs.flatMap((glob) => [`:(exclude,glob)${glob}`, `:(exclude,glob)${glob}/**`]),
];
const WITH_GLOBS = { env: { GIT_LITERAL_PATHSPECS: "0" } };

/** Whether any file that is not ignored may differ from the index that `repo` is bound to. It writes nothing. */
export async function hasUnstaged(repo: Repository, leaveOut: readonly string[]): Promise<boolean> {
  const args = ["ls-files", "--others", "--modified", "--deleted", "--exclude-standard"];
  const { code, stdout } = await repo.tryGit([...args, ...excluding(leaveOut.map(toGlob))], WITH_GLOBS);
  return code !== 0 || stdout !== "";
}

/**
 * Brings the index that `repo` is bound to up to date with the files under `top`, as far as git takes them.
 * Untracked files in a `node_modules` stay out, whether or not the project ignores them.
 */
export async function stageFiles(repo: Repository, top: string, leaveOut: readonly string[] = []): Promise<Staged> {
  const list = () => listCheckout(repo, excluding(leaveOut.map(toGlob)), WITH_GLOBS);
  const { untracked, tracked } = await lookInsideNestedRepositories(repo, top, list);
  const links = [...tracked].filter(([path, { mode }]) => mode === "160000" && existsSync(join(top, path, ".git")));
  const nested = untracked.flatMap((path) =>
    path.endsWith("/") && !IN_NODE_MODULES.test(path) ? path.slice(0, -1) : [],
  );
  // `git add` would run `git status` in a submodule, under a config that the worker can write.
  const excluded = [...leaveOut, ...links.map(([path]) => path), ...nested].map(toGlob);

  const add = (which: string, globs: readonly string[]) =>
    repo.tryGit(["add", which, "--sparse", ...excluding(globs)], WITH_GLOBS);
  const hasModules = untracked.some((path) => IN_NODE_MODULES.test(path));
  const added = [await add("--all", hasModules ? [...excluded, "**/node_modules"] : excluded)];
  if (hasModules && [...tracked.keys()].some((path) => IN_NODE_MODULES.test(path)))
    added.push(await add("--update", excluded));

  const refused: string[] = [];
  if (added.some(({ code }) => code !== 0)) {
    // This too reads files through their filters, so it may fail as well.
    const args = ["diff-files", "-z", "--name-only", "--ignore-submodules=dirty", ...excluding(excluded)];
    const { code, stdout } = await repo.tryGit(args, WITH_GLOBS);
    const edited =
      code === 0 ? splitNul(stdout) : [...tracked.keys()].filter((path) => !links.some(([at]) => at === path));
    const fresh = untracked.filter((path) => !path.endsWith("/") && !IN_NODE_MODULES.test(path));
    refused.push(...(await stageWhatGitTakes(repo, [...edited, ...fresh])));
  }
  for (const [path, { id }] of links) await followSubmodule(repo, path, id);
  return { tree: await repo.git(["write-tree"]), refused };
}

/** Stages paths, and returns those that git refuses. It gives up on all at the first, so they are tried by halves. */
async function stageWhatGitTakes(repo: Repository, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const args = ["update-index", "--add", "--remove", "--replace", "--ignore-skip-worktree-entries", "-z", "--stdin"];
  const result = await repo.tryGit(args, { input: joinNul(paths) });
  if (result.code === 0) return paths.filter((path) => result.stderr.includes(`Ignoring path ${path}\n`));
  // The machine's trouble is no file's.
  if (/No space left|quota exceeded|insufficient permission|Unable to (create|write)/i.test(result.stderr))
    throw gitFailure("add", result);
  if (paths.length === 1) return [...paths];
  const half = paths.length >> 1;
  return [
    ...(await stageWhatGitTakes(repo, paths.slice(0, half))),
    ...(await stageWhatGitTakes(repo, paths.slice(half))),
  ];
}

/** Records the commit that a submodule is at, unless the main checkout's copy lacks it: then no cell could check it out. */
async function followSubmodule(repo: Repository, path: string, recorded: string): Promise<void> {
  await repo.tryGit(["update-index", "--", path]);
  const [, now = recorded] = (await repo.git(["ls-files", "--stage", "--", path])).split(" ");
  if (now === recorded) return;
  const { code } = await repo.tryGit(["cat-file", "-e", now], { env: { GIT_DIR: join(repo.root, path, ".git") } });
  if (code !== 0) await repo.git(["update-index", "--cacheinfo", "160000", recorded, path]);
}

/**
 * Git records a nested repository as a bare commit id, which loses its files, and fails on one that has no commit.
 * It does walk a folder in which the index has an entry, so each gets one, for a file that `git add` then finds gone.
 * One whose `.git` is a file is another's checkout, and is left closed.
 */
async function lookInsideNestedRepositories(repo: Repository, top: string, list: () => Promise<Listing>) {
  const opened = new Set<string>();
  const isNested = (path: string) =>
    path.endsWith("/") &&
    !opened.has(path) &&
    !IN_NODE_MODULES.test(path) &&
    statOf(join(top, path, ".git"))?.isDirectory();
  for (;;) {
    const listing = await list();
    const nested = listing.untracked.filter(isNested);
    if (nested.length === 0) return listing;
    const empty = await repo.git(["hash-object", "--stdin"]);
    const input = joinNul(nested.map((folder) => `100644 ${empty}\t${folder}.flywheel-placeholder`));
    await repo.git(["update-index", "-z", "--index-info"], { input });
    for (const folder of nested) opened.add(folder);
  }
}
