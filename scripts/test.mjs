// Runs the quick tests or, given paths, every test under them but the long ones.
import { spawnSync } from "node:child_process";
import { parseCLI } from "vitest/node";

const args = process.argv.slice(2);
const isQuick = parseCLI(["vitest", "run", ...args]).filter.length === 0;
// vitest's own --exclude does not reach a project, so its config reads this.
const env = { ...process.env, FLYWHEEL_QUICK_TESTS: isQuick ? "1" : "" };

const { status } = spawnSync("vitest", ["run", "--project", "default", ...args], { env, stdio: "inherit" });
if (isQuick) {
  console.log(
    "Left to `pnpm test:wide`: real agent CLIs, toolchains, nodes, shipping, and each feature's rarer cases.",
  );
}
process.exit(status ?? 1);
