import { without } from "../without.js";
import type { Check } from "./check.js";
import { isLockfile } from "./lockfile.js";

/** A shorter file may be written anew. */
const FEWEST_WORDS = 30;

/** A loss is counted in words, so that wrapping lines anew loses nothing. */
const wordsOf = (text = "") => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** A file that any unit may add to is deleted, or has lost most of what it said. */
export const sharedFile: Check = {
  name: "shared-file",
  find: ({ files }) =>
    files.flatMap(({ path, isShared, was, now, movedTo }) => {
      if (!isShared || !was || movedTo || isLockfile(path)) return [];
      if (!now) return { path, excusable: true, what: "is shared with other units, and is deleted: put it back" };
      const [before, after] = [wordsOf(was.text), wordsOf(now.text)];
      const lost = without(before, after, (word) => word).length;
      if (lost <= before.length / 2 || (before.length < FEWEST_WORDS && after.length > 0)) return [];
      const what = `is shared with other units, and has lost ${lost} of its ${before.length} words: put them back, and add yours`;
      return { path, what, excusable: true };
    }),
};
