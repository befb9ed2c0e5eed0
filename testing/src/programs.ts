import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import type { TestContext } from "vitest";

/** The path of one of this machine's programs. Without it the test is skipped, or fails if FLYWHEEL_REQUIRE_PROGRAMS is set. */
export function findProgram({ skip }: TestContext, name: string): string {
  const path = execaSync("bash", ["-c", 'type -P "$1"', "bash", name], { reject: false }).stdout;
  if (!path && process.env.FLYWHEEL_REQUIRE_PROGRAMS) throw new Error(`${name} is not installed`);
  if (!path) skip(`${name} is not installed`);
  return path;
}

/** Puts such a program on a test's own PATH, where it gets only that test's environment. */
export function linkProgram(
  context: TestContext,
  env: { readonly PATH: string },
  name: "chromium" | "gh" | "git-crypt" | "git-lfs" | "python3" | "redis-server" | "stty" | "tmux" | "zsh",
): void {
  const path = findProgram(context, name);
  // A version manager's shim would not work in a test's own environment.
  const real = name === "python3" ? execaSync(path, ["-c", "import sys; print(sys.executable)"]).stdout : path;
  symlinkSync(real, join(env.PATH, name));
}
