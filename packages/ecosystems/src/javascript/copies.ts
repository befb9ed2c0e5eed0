import { existsSync, realpathSync } from "node:fs";
import { join, posix, sep } from "node:path";
import * as z from "zod";
import type { Copy, Surroundings } from "../ecosystem.js";

const Manifest = z.object({ name: z.string() });

/** The project's own packages in a `node_modules` that was carried in, where the owner's install left copies of them. */
export async function copies({ project, borrowed }: Surroundings): Promise<Copy[]> {
  if (borrowed.length === 0) return [];
  const found: Copy[] = [];
  for (const manifest of project.files.filter((path) => path.endsWith("/package.json"))) {
    const name = Manifest.safeParse(await project.parse(manifest, JSON.parse)).data?.name;
    const installed = name ? borrowed.map((modules) => join(modules, name)).filter(existsSync) : [];
    const harm = {
      problem: `the node_modules that was carried in has a copy of ${name}`,
      fix: "commit a lockfile, and each cell installs its own",
    };
    for (const path of installed.map((each) => realpathSync(each))) {
      if (path.split(sep).includes("node_modules")) found.push({ path, of: posix.dirname(manifest), harm });
    }
  }
  return found;
}
