import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packageRoot } from "../package-root.js";

/** Loads Ink. */
export function loadTerminal(): Promise<typeof import("./terminal.js")> {
  const realImport = createRequire(packageRoot)("./bin/import.js");
  return realImport(pathToFileURL(join(packageRoot, "dist", "terminal.mjs")).href);
}
