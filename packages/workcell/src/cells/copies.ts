import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { type Copy, ECOSYSTEMS } from "@flywheel-factory/ecosystems";
import { WorkcellError } from "../error.js";
import type { Repository } from "../git/repository.js";
import { exitStatus } from "../processes/exit.js";
import type { SpawnRequest } from "../processes/process-tree.js";
import { spawnSupervised } from "../processes/spawn-supervised.js";
import { isWithin, realPath, type StandIn } from "../sandbox/sandbox.js";
import { dependencyPaths } from "./borrow.js";
import { trackedInMain } from "./main-checkout.js";
import { projectAt } from "./project-at.js";

const ASK_TIMEOUT_MS = 60_000;

/** A checkout, and how things run there. */
export interface CopySearch extends Pick<SpawnRequest, "env" | "sandbox" | "signal" | "holds"> {
  readonly dir: string;
  /** Its project folders. */
  readonly folders: readonly string[];
  /** Whether the dependencies at a path were installed for this very tree. */
  isOwn(path: string): boolean;
}

/** The places where the tools of any ecosystem would find the project's code, other than the checkout's own files. */
export async function findCopies(repo: Repository, { dir, folders, isOwn, ...shell }: CopySearch): Promise<Copy[]> {
  const { env } = shell;
  async function ask(command: string, args: readonly string[]): Promise<string> {
    const signal = AbortSignal.any([AbortSignal.timeout(ASK_TIMEOUT_MS), ...(shell.signal ? [shell.signal] : [])]);
    const { stdin, stdout, stderr, exit } = spawnSupervised({ ...shell, command, args, cwd: dir, signal });
    stdin.end();
    const [printed] = await Promise.all([text(stdout), text(stderr)]);
    return exitStatus(await exit) === 0 ? printed : "";
  }

  const project = projectAt(repo.root, await trackedInMain(repo), env);
  const found = new Map<string, Copy>();
  for (const ecosystem of ECOSYSTEMS) {
    const present = dependencyPaths(ecosystem, folders, repo.root, env).filter((path) => existsSync(join(dir, path)));
    const borrowed = present.filter((path) => !isOwn(path)).map((path) => join(dir, path));
    const hasOwn = borrowed.length < present.length;
    for (const copy of (await ecosystem.copies?.({ project, env, borrowed, hasOwn, ask })) ?? []) {
      const isTheOriginal = copy.of !== undefined && isWithin(copy.path, join(dir, copy.of));
      if (!isTheOriginal) found.set(copy.path, copy);
    }
  }
  return [...found.values()];
}

/** What to show at a copy's path: the checkout's own version or, if it has deleted that, nothing. */
export function standInFor(dir: string, { path: at, of = "" }: Copy): StandIn {
  // A link there could lead to anything on the machine.
  const from = realPath(join(dir, of));
  const isFolder = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.isDirectory();
  if (isWithin(from, dir) && isFolder(from) === isFolder(at)) return { kind: "mount", at, from, writable: false };
  return isFolder(at) ? { kind: "empty", at } : { kind: "mount", at, from: "/dev/null", writable: false };
}

/** The refusal of something through which a gate would test other code than its own. */
export const wrongCode = (problem: string, fix: string): WorkcellError =>
  new WorkcellError("setup", `${problem}, so gates would test the wrong code`, fix);

/** Where no sandbox can cover a copy, nothing may be measured. */
export function refuseCopies(copies: readonly Copy[]): void {
  const harm = copies.find((copy) => copy.harm)?.harm;
  if (harm) throw wrongCode(harm.problem, harm.fix);
}
