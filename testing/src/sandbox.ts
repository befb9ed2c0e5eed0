import { execaSync } from "execa";
import type { TestContext } from "vitest";

const MISSING = "bubblewrap cannot start here";

let works: boolean | undefined;

function hasSandbox(): boolean {
  works ??=
    process.platform === "darwin" ||
    !execaSync("bwrap", ["--ro-bind", "/", "/", "--proc", "/proc", "--unshare-pid", "true"], { reject: false }).failed;
  return works;
}

/** On a machine with no sandbox, lets the tests' own scripted workers run without one. */
export const sandboxVariables = (): Record<string, string> => (hasSandbox() ? {} : { FLYWHEEL_SANDBOX: "off" });

/** Skips the test, by name, where there can be no sandbox. With FLYWHEEL_REQUIRE_SANDBOX=1 it fails instead. */
export function requireSandbox({ skip }: Pick<TestContext, "skip">): void {
  if (hasSandbox()) return;
  if (process.env.FLYWHEEL_REQUIRE_SANDBOX === "1") throw new Error(MISSING);
  skip(MISSING);
}
