// Runs `changeset version`. The CLI bundles the libraries, which Changesets sees only as devDependencies and so as no
// reason for a release. A library's fix would then never reach the CLI's users, so this adds the changeset.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { execa } from "execa";

const [CLI, NOT_BUNDLED] = ["@flywheel-factory/cli", "@flywheel-factory/remote"];
const run = execa({ preferLocal: true, stdio: "inherit" });

const folder = mkdtempSync(join(tmpdir(), "flywheel-version-"));
const plan = join(folder, "plan.json");
await run`changeset status --output ${relative(".", plan)}`;
const releases = JSON.parse(readFileSync(plan, "utf8")).releases.filter(({ type }) => type !== "none");
rmSync(folder, { recursive: true });

const bundled = releases.filter(({ name }) => name !== NOT_BUNDLED);
if (bundled.length > 0 && !bundled.some(({ name }) => name === CLI)) {
  const versions = bundled.map(({ name, newVersion }) => `${name}@${newVersion}`).join(", ");
  writeFileSync(".changeset/bundled.md", `---\n"${CLI}": patch\n---\n\nBundle ${versions}.\n`);
}
await run`changeset version`;
