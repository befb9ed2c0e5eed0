import { existsSync } from "node:fs";
import { join } from "node:path";
import { runNpm } from "../run-npm.js";

const REMOTE = "@flywheel-factory/remote";

/** Replaces the global package, and with it the optional one for other machines, if that is installed beside it. */
export async function installVersion(prefix: string, name: string, version: string): Promise<void> {
  const spec = `${name}@${version}`;
  const beside = existsSync(join(prefix, "lib/node_modules", REMOTE)) ? [`${REMOTE}@latest`] : [];
  const args = ["install", "--global", "--prefix", prefix, "--prefer-online", "--", spec, ...beside];
  await runNpm(args, { aim: `install ${spec}`, cwd: prefix });
}
