import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import type { TestContext } from "vitest";

/**
 * Puts one of this machine's programs on a test's own PATH, where it gets only that test's environment. Without the
 * program the test is skipped, or fails if FLYWHEEL_REQUIRE_PROGRAMS is set.
 */
export function linkProgram(
  { skip }: TestContext,
  env: { readonly PATH: string },
  name: "chromium" | "gh" | "git-crypt" | "git-lfs" | "python3" | "redis-server" | "stty" | "tmux" | "zsh",
): void {
  const path = execaSync("bash", ["-c", 'type -P "$1"', "bash", name], { reject: false }).stdout;
  if (!path && process.env.FLYWHEEL_REQUIRE_PROGRAMS) throw new Error(`${name} is not installed`);
  if (!path) skip(`${name} is not installed`);
  // A version manager's shim would not work in a test's own environment.
  const real = name === "python3" ? execaSync(path, ["-c", "import sys; print(sys.executable)"]).stdout : path;
  symlinkSync(real, join(env.PATH, name));
}
