import { readFileSync } from "node:fs";

/** The text of one of the owner's settings files. Empty if it cannot be read, as its tool would find too. */
export function ownersFile(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
