import { lstatSync, type Stats } from "node:fs";

/** What is at a path, links not followed. Undefined also if the way there is barred, or leads through a file. */
export function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
