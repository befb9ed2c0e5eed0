import { existsSync, readFileSync } from "node:fs";
import { orNothing } from "@flywheel-factory/text";

/** The text of one of the owner's settings files. Empty if it cannot be read, as its tool would find too. */
export function ownersFile(path: string): string {
  // Most are missing, and an error costs far more than a look.
  return (existsSync(path) && orNothing(() => readFileSync(path, "utf8"))) || "";
}
