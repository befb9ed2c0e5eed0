import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { FactoryError } from "@flywheel-factory/controller";
import type * as Remote from "@flywheel-factory/remote";
import { moduleResolve } from "import-meta-resolve";
import { noteGuest } from "../leave.js";
import { packageRoot } from "../package-root.js";
import { installedAt } from "./installed.js";

const NAME = "@flywheel-factory/remote";

/** The optional package, from beside the CLI or else from the repository at `root`. It is no part of the bundle. */
export function loadRemote(root: string): Promise<typeof Remote> {
  const home = [packageRoot, root].find((folder) => installedAt(NAME, folder));
  if (!home) {
    const fix = "install it beside flywheel, or in this repository: flywheel's docs/install.md says how";
    throw new FactoryError("environment", `other machines need ${NAME}, which is not installed`, fix);
  }
  noteGuest();
  const realImport: (url: string) => Promise<typeof Remote> = createRequire(packageRoot)("./bin/import.js");
  return realImport(moduleResolve(NAME, pathToFileURL(join(home, "node_modules", "flywheel.js"))).href);
}
