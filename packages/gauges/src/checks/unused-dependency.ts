import { ECOSYSTEMS } from "@flywheel-factory/ecosystems";
import { someOf } from "@flywheel-factory/text";
import { isDoc } from "../yardsticks/languages/common.js";
import type { Check, Found } from "./check.js";
import { listsPackages } from "./lockfile.js";
import { filesWith } from "./search.js";

const couldUseOne = (path: string) => !isDoc(path) && !listsPackages(path);

const declaredIn = (path: string, text: string | undefined) =>
  text === undefined ? [] : ECOSYSTEMS.flatMap(({ idioms }) => idioms.declared(path, text));

/** A manifest gains a package that no code, script or setting names. */
export const unusedDependency: Check = {
  name: "unused-dependency",
  async find(change) {
    // Work that changes nothing else is there to add it, for the units that follow.
    if (!change.files.some(({ path }) => couldUseOne(path))) return [];
    const known = new Set(change.files.flatMap(({ path, was }) => declaredIn(path, was?.text).map(({ name }) => name)));
    const found: Found[] = [];
    for (const { path, role, now } of change.files) {
      if (role === "fixture") continue;
      const unused: string[] = [];
      for (const { name, mentions } of declaredIn(path, now?.text).filter(({ name }) => !known.has(name))) {
        const couldUse = (other: string) => other !== path && couldUseOne(other);
        // One mention is the declaration. Another is a script, or the package's own settings.
        const lines = now?.text?.toLowerCase().split(/\n|",\s*"/) ?? [];
        const isNamedThere = mentions.some(
          (word) => lines.filter((line) => line.includes(word.toLowerCase())).length > 1,
        );
        if (!isNamedThere && !(await filesWith(change, mentions, ["-i"])).some(couldUse)) unused.push(name);
      }
      const what = `adds ${someOf(unused, 10)}, which nothing in the project uses: take that out, and out of the lockfile`;
      if (unused.length > 0) found.push({ path, what, excusable: true });
    }
    return found;
  },
};
