import { readFileSync } from "node:fs";
import { orNothing } from "@flywheel-factory/text";

/** The text of one of the owner's settings files. Empty if it cannot be read, as its tool would find too. */
export const ownersFile = (path: string): string => orNothing(() => readFileSync(path, "utf8")) ?? "";
