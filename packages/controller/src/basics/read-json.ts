import { readFileSync } from "node:fs";
import { orNothing } from "@flywheel-factory/text";

/** What one of our own files holds. Undefined if it is missing, or a crash tore it. */
export const readJson = <T>(path: string): T | undefined => orNothing(() => JSON.parse(readFileSync(path, "utf8")));
