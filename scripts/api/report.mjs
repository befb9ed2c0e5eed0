// Writes the report of the public interface to api/. With --check it writes nothing, and fails if the report is stale.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { buildPages } from "./pages.mjs";

const { pages, undocumented } = await buildPages();
const problems = undocumented.map((each) => `${each} has no doc comment: write one, or export it from internal.ts`);

mkdirSync("api", { recursive: true });
for (const name of new Set([...pages.keys(), ...readdirSync("api")])) {
  const [path, text = ""] = [`api/${name}`, pages.get(name)];
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  if (process.argv.includes("--check")) {
    spawnSync("diff", ["-uN", path, "-"], { input: text, stdio: ["pipe", 2, 2] });
    problems.push(`${path} is out of date: if the change is meant, run pnpm api and commit what it writes`);
  } else if (text) writeFileSync(path, text);
  else rmSync(path);
}

for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
