import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { chooseLockfile, ECOSYSTEMS, type Ecosystem } from "@flywheel-factory/ecosystems";
import type { Repository } from "../git/repository.js";
import { splitNul } from "../git/run-git.js";
import type { Environment } from "../processes/process-tree.js";
import { describeInstall, keptInstalls, noteInstalls, renewInstall } from "./kept-installs.js";
import { projectAt } from "./project-at.js";
import type { ProjectFolder } from "./project-folders.js";
import type { Step } from "./run-step.js";
import type { Slot } from "./slots.js";
import { toolchainOf } from "./toolchain.js";

/** An install that a cell's files call for. */
export interface PlannedInstall extends ProjectFolder {
  readonly ecosystem: Ecosystem;
  readonly program: string;
  readonly command: string;
  /** The folder that it fills, from the cell's root. */
  readonly target: string;
  /** Present if it can serve another tree that gives the same. */
  readonly digest?: string;
}

/** The lockfiles in a folder from which an ecosystem can install. */
export const lockfilesIn = (dir: string, { lockfiles }: Ecosystem) =>
  lockfiles.filter(({ name, install }) => install && existsSync(join(dir, name)));

/** The installs for these folders of a cell. `checkout` is bound to the cell. */
export async function planInstalls(
  checkout: Repository,
  slot: Slot,
  folders: readonly ProjectFolder[],
  env: Environment,
): Promise<PlannedInstall[]> {
  const planned: PlannedInstall[] = [];
  for (const folder of folders) {
    const dir = join(slot.path, folder.path);
    for (const ecosystem of ECOSYSTEMS) {
      const present = lockfilesIn(dir, ecosystem);
      const named = present.length > 1 ? await ecosystem.managerOf?.(projectAt(dir, [], env)) : undefined;
      const lockfile = chooseLockfile(present, named);
      if (!lockfile?.install || !ecosystem.dependencies) continue;
      const project = projectAt(dir, splitNul(await checkout.git(["ls-files", "-z"], { cwd: dir })), env);
      const { command, inputs } = await lockfile.install(project);
      const digest = createHash("sha256").update(
        JSON.stringify([folder.path, command, toolchainOf(env, checkout.root)]),
      );
      for (const path of inputs ?? []) digest.update(JSON.stringify([path, await project.read(path)]));
      const target = posix.join(folder.path, ecosystem.dependencies.folders[0]);
      const { program } = lockfile;
      planned.push({ ...folder, ecosystem, program, command, target, digest: inputs && digest.digest("hex") });
    }
  }
  return planned;
}

/** Deletes each kept install that the cell does not call for or that has been changed, and gives those still to run. */
export async function owedInstalls(checkout: Repository, slot: Slot, planned: readonly PlannedInstall[]) {
  const kept = keptInstalls(slot);
  const whole: typeof kept = [];
  for (const install of kept) {
    const isWanted = planned.some(({ digest }) => digest === install.digest);
    if (isWanted && (await renewInstall(checkout, slot, install))) whole.push(install);
    else await clean(checkout, install.entries);
  }
  if (whole.length < kept.length) noteInstalls(slot, whole);
  return planned.filter((install) => !whole.some(({ digest }) => digest === install.digest));
}

const clean = async (checkout: Repository, paths: readonly string[]) =>
  paths.length > 0 && checkout.git(["clean", "-ffdxq", "--", ...paths]);

/** Runs one install from nothing, and notes it if it can be kept. */
export async function install(
  checkout: Repository,
  slot: Slot,
  { target, digest }: PlannedInstall,
  run: () => Promise<Step>,
): Promise<Step> {
  const folder = join(slot.path, target);
  const untracked = async () =>
    digest ? splitNul(await checkout.git(["ls-files", "-z", "--others", "--directory"])) : [];
  // This also takes a link that a worker left, through which the install would write elsewhere.
  await clean(checkout, [target]);
  const before = new Set(await untracked());
  const step = await run();
  if (step.rc !== 0) return step;
  if (!lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) {
    mkdirSync(folder, { recursive: true });
    rmSync(join(folder, ".gitignore"), { force: true });
    writeFileSync(join(folder, ".gitignore"), "*\n");
  }
  const entries = (await untracked()).filter((entry) => !before.has(entry));
  if (digest) noteInstalls(slot, [...keptInstalls(slot), await describeInstall(checkout, slot, digest, entries)]);
  return step;
}
