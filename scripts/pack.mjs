// Packs every published package into the folder that is named, by default tarballs/. They must have been built.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";

const folder = resolve(process.argv[2] ?? "tarballs");
const ours = () => readdirSync(folder).filter((file) => /^flywheel-factory-.*\.tgz$/.test(file));

mkdirSync(folder, { recursive: true });
// An older version left there would be matched by the same `*.tgz`.
for (const file of ours()) rmSync(join(folder, file));
execFileSync("pnpm", ["--filter", "./packages/*", "pack", "--pack-destination", folder], {
  stdio: ["ignore", "ignore", 2],
});
for (const file of ours()) console.log(join(folder, file));
