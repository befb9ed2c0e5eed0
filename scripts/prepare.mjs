// Builds the CLI into release/ for `npm install --global GIT-URL` and `npm pack`. On any other install it does nothing.
import { execFileSync } from "node:child_process";
import { lstatSync, mkdirSync, readFileSync, realpathSync, rmSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { name, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const { FLYWHEEL_PREPARING, _PACOTE_NO_PREPARE_: fromGit, npm_command, npm_config_global_prefix = "" } = process.env;
if (FLYWHEEL_PREPARING || !(fromGit || npm_command === "pack")) process.exit(0);

// npm's own install in its temporary clone inherits --global, and so links that clone into the prefix.
const slot = join(npm_config_global_prefix, "lib/node_modules", name);
const isLink = lstatSync(slot, { throwIfNoEntry: false })?.isSymbolicLink();
if (fromGit && isLink && realpathSync(slot) === realpathSync(".")) {
  unlinkSync(slot);
  mkdirSync(slot);
}

const OUTER = /^npm_config_(global|location|prefix|force|omit|include|dry_run|allow_scripts)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !OUTER.test(key)));
const pnpm = (...args) =>
  execFileSync("npm", ["exec", "--yes", "--", packageManager, ...args], {
    env: { ...env, FLYWHEEL_PREPARING: "1", CI: "true" },
    stdio: ["ignore", 2, 2],
  });

rmSync("release", { recursive: true, force: true });
pnpm("install", "--frozen-lockfile");
pnpm("run", "bundle");
// npm cannot pack symbolic or hard links.
const plainFiles = ["--config.node-linker=hoisted", "--config.package-import-method=copy"];
pnpm("--filter", "./packages/cli", ...plainFiles, "deploy", "--prod", "release");
