import { posix } from "node:path";
import { ECOSYSTEMS, MANIFESTS } from "@flywheel-factory/ecosystems";
import { isUnder } from "../yardsticks/languages/languages.js";
import type { Check } from "./check.js";

const lockedBy = (path: string) =>
  ECOSYSTEMS.find(({ lockfiles }) => lockfiles.some(({ name }) => name === posix.basename(path)));

export const isLockfile = (path: string): boolean => lockedBy(path) !== undefined;

/** Whether a file says what is installed: it is a manifest or a lockfile. */
export const listsPackages = (path: string): boolean => MANIFESTS.includes(posix.basename(path)) || isLockfile(path);

/** A lockfile is edited or deleted, and nothing that it is made from. A workspace's members lie under its folder. */
export const lockfile: Check = {
  name: "lockfile",
  find: ({ files }) =>
    files.flatMap(({ path, before, after }) => {
      const ecosystem = lockedBy(path);
      if (!ecosystem || !before || before.id === after?.id) return [];
      const inputs = [...ecosystem.manifests, ...(ecosystem.idioms.steersLock ?? [])];
      const isCalledFor = files.some(
        (file) => inputs.includes(posix.basename(file.path)) && isUnder(posix.dirname(path), file.path),
      );
      const what = `changes what is installed, though no ${inputs[0]} changed: put it back as it was`;
      return isCalledFor ? [] : { path, what, excusable: true };
    }),
};
