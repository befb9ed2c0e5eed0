import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import type { TestContext } from "vitest";
import { bareEnvironment } from "./factory.js";
import { linkPackageManager } from "./package-managers.js";
import { tempDir } from "./temp-dir.js";

const PACKAGES = fileURLToPath(new URL("../../packages", import.meta.url));
const SCOPE = "@flywheel-factory/";

/**
 * Installs the dependencies of the project in `dir`, with some of our libraries and those under them from packed tarballs.
 * What would come from a registry is linked from this workspace, so that the test needs no network.
 */
export async function installPacked(
  dir: string,
  libraries: string | readonly string[],
  context: Pick<TestContext, "skip">,
): Promise<void> {
  const outside = tempDir();
  const env = bareEnvironment(outside);
  linkPackageManager("pnpm", env, context);
  const pnpm = (cwd: string, ...args: string[]) => execa("pnpm", args, { cwd, env, extendEnv: false });

  const overrides: Record<string, string> = {};
  const ours = new Set([libraries].flat());
  for (const name of ours) {
    const folder = join(PACKAGES, name);
    const tarball = join(outside, `${name}.tgz`);
    await pnpm(folder, "pack", "--out", tarball);
    overrides[SCOPE + name] = `file:${tarball}`;
    const { dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    for (const each of Object.keys(dependencies)) {
      if (each.startsWith(SCOPE)) ours.add(each.slice(SCOPE.length));
      else overrides[`${SCOPE}${name}>${each}`] = `link:${realpathSync(join(folder, "node_modules", each))}`;
    }
  }
  // Without hoisting, a package that imports what it does not declare fails here.
  writeFileSync(join(dir, "pnpm-workspace.yaml"), JSON.stringify({ overrides, hoist: false }));
  await pnpm(dir, "install", "--offline");
}
