import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Remote from "@flywheel-factory/remote";
import { moduleResolve } from "import-meta-resolve";
import { trouble } from "../fail.js";
import { noteGuest } from "../leave.js";
import { packageRoot } from "../package-root.js";
import { realImport } from "../real-import.js";
import { installedAt } from "./installed.js";

const NAME = "@flywheel-factory/remote";

/** The optional package, from beside the CLI or else from the repository at `root`. It is no part of the bundle. */
export function loadRemote(root: string): Promise<typeof Remote> {
  const home = [packageRoot, root].find((folder) => installedAt(NAME, folder));
  if (!home) {
    const fix =
      "install it beside flywheel, or in this repository: npm install --global PATH-TO-FLYWHEEL/tarballs/*.tgz";
    throw trouble("environment", `other machines need ${NAME}, which is not installed`, fix);
  }
  noteGuest();
  return realImport(moduleResolve(NAME, pathToFileURL(join(home, "node_modules", "flywheel.js"))));
}
