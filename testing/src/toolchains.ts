import { existsSync, realpathSync, symlinkSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { execaSync } from "execa";
import type { TestContext } from "vitest";

const PINNED = ["python", "gradle"].map((name) =>
  fileURLToPath(new URL(`../../tools/toolchains/${name}/bin`, import.meta.url)),
);

const JAVA = "type -P java javac expr which";

/** Shell commands that print each toolchain's programs. A version manager's shim needs the user's HOME, so it is asked. */
const PROGRAMS = {
  python: `python3 -c 'import ensurepip, os, sys; print(os.path.join(sys.base_prefix, "bin/python3"))'`,
  uv: "type -P uv",
  poetry: "type -P poetry",
  go: 'root=$(go env GOROOT) && echo "$root/bin/go"',
  rust: 'root=$(rustc --print sysroot) && printf "%s\\n" "$root"/bin/{cargo,rustc,rustdoc} && type -P cc ld',
  maven: `${JAVA} mvn`,
  gradle: `${JAVA} gradle`,
};

export type Toolchain = keyof typeof PROGRAMS;

/**
 * Links a toolchain into the first folder of a test's own PATH. If it is not installed the test is skipped, by name; with
 * FLYWHEEL_REQUIRE_TOOLCHAINS=1 it fails instead.
 */
export function linkToolchain(name: Toolchain, env: Record<string, string>, { skip }: Pick<TestContext, "skip">): void {
  const PATH = [...PINNED, process.env.PATH].join(delimiter);
  const { failed, stdout } = execaSync("bash", ["-c", PROGRAMS[name]], { env: { PATH }, reject: false });
  if (failed) {
    const missing = `${name} is not installed (bash tools/toolchains/install has uv, Poetry and Gradle)`;
    if (process.env.FLYWHEEL_REQUIRE_TOOLCHAINS === "1") throw new Error(missing);
    skip(missing);
  }
  const [bin = ""] = String(env.PATH).split(delimiter);
  for (const path of stdout.split("\n")) {
    const link = join(bin, basename(path));
    if (!existsSync(link)) symlinkSync(realpathSync(path), link);
    // A sandbox hides all of /tmp but what a variable names, and this repository may be there.
    env[`${name.toUpperCase()}_AT`] = dirname(realpathSync(path));
  }
  // Java does not look at HOME. The other options only shorten its start.
  const quick = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
  if (name === "maven" || name === "gradle") env.JAVA_TOOL_OPTIONS = `-Duser.home=${env.HOME} ${quick}`;
}
