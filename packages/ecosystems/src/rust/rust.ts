import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Ecosystem, Variables } from "../ecosystem.js";
import { detect } from "./detect.js";
import { tests } from "./tests.js";

const cargoHome = (env: Variables, home: string) => env.CARGO_HOME || join(home, ".cargo");

const foldersAbove = (path: string): string[] =>
  dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];

/** Cargo judges by a file's time, so in a shared folder it takes one tree's build for another's. */
function outputs(env: Variables, home: string, root: string): string[] {
  const settings = [cargoHome(env, home), ...foldersAbove(root).map((folder) => join(folder, ".cargo"))]
    .flatMap((folder) => [join(folder, "config.toml"), join(folder, "config")])
    .flatMap((path) => (existsSync(path) ? readFileSync(path, "utf8") : []))
    .join("\n");
  const isSet = (key: string) => new RegExp(`^[^#\\n]*\\b${key}\\s*=`, "m").test(settings);
  return [
    ...(env.CARGO_TARGET_DIR || env.CARGO_BUILD_TARGET_DIR || isSet("target-dir") ? ["CARGO_TARGET_DIR"] : []),
    ...(env.CARGO_BUILD_BUILD_DIR || isSet("build-dir") ? ["CARGO_BUILD_BUILD_DIR"] : []),
  ];
}

export const rust: Ecosystem = {
  manifests: ["Cargo.toml"],
  detect,
  lockfiles: [{ name: "Cargo.lock", program: "cargo", relock: "cargo update --workspace" }],
  leaves: ["/target/"],
  caches: (env, home) => ({ cargo: [cargoHome(env, home)] }),
  outputs,
  tests,
};
