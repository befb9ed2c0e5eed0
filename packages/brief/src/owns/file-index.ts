import { compileEntry, type Entry } from "./entry.js";
import { ownership } from "./ownership.js";

/** A list of files, arranged so that an entry is tried only against the few that could match it. */
type FileIndex = ReturnType<typeof build>;

// Many briefs are checked against one list.
const indexes = new WeakMap<readonly string[], FileIndex>();

/** Where in a sorted list the texts that start with `prefix` lie. */
function startingWith(sorted: readonly string[], prefix: string): [from: number, to: number] {
  const first = (isPast: (text: string) => boolean) => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (isPast(sorted[middle] ?? "")) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  return [first((text) => text >= prefix), first((text) => text > prefix && !text.startsWith(prefix))];
}

function build(files: readonly string[]) {
  const given = new Map(files.map((file) => [file.normalize(), file]));
  let sorted: string[] | undefined;
  let everyName: string | undefined;
  const met = new Map<string, boolean>();

  function candidates({ pattern }: Entry): string[] {
    sorted ??= [...given.keys()].sort();
    // A slash beside `**` may match nothing, and what is in or after brackets is not plain text.
    const plain = (pattern.split(/[[{]/)[0] ?? "").split(/\/?[*?]+\/?/);
    const longest = plain.reduce((a, b) => (b.length > a.length ? b : a));
    // One search of all the names is far quicker than one of each, and most patterns for new files meet none.
    everyName ??= sorted.join("\0");
    if (!plain[0] && !everyName.includes(longest)) return [];
    return sorted.slice(...startingWith(sorted, plain[0] ?? "")).filter((file) => file.includes(longest));
  }

  return {
    size: files.length,
    has: (path: string) => given.has(path),
    /** Whether any file matches. */
    meets(entry: Entry) {
      const isMet = met.get(entry.source) ?? candidates(entry).some(entry.matches);
      met.set(entry.source, isMet);
      return isMet;
    },
    /** Every file that matches, and perhaps others, as it was given. */
    near: (entry: Entry) => candidates(entry).map((file) => given.get(file) ?? file),
  };
}

/** Each array is indexed once, so pass the same one again. */
export function indexOf(files: readonly string[]): FileIndex {
  const known = indexes.get(files);
  if (known?.size === files.length) return known;
  const index = build(files);
  indexes.set(files, index);
  return index;
}

/** Those of `files` that an owns list covers. */
export function ownedAmong(owns: readonly string[], files: readonly string[]): string[] {
  const included = owns.map(compileEntry).filter(({ excludes }) => !excludes);
  return [...new Set(included.flatMap(indexOf(files).near))].filter(ownership(owns));
}
