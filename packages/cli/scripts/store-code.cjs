// Runs the everyday commands in a throwaway repository, then stores the code that V8 compiled for them.
const { execFileSync } = require("node:child_process");
const { mkdtempSync, readFileSync, rmSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");

// esbuild leaves non-ASCII characters in patterns, and a single one makes Node decode the whole bundle the slow way.
const bundle = join(__dirname, "..", "dist", "flywheel.cjs");
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
writeFileSync(bundle, readFileSync(bundle, "utf8").replace(/[\u0080-\uffff]/g, escaped));

const dir = mkdtempSync(join(tmpdir(), "flywheel-build-"));
const { PATH } = process.env;
for (const name of Object.keys(process.env)) delete process.env[name];
Object.assign(process.env, { PATH, HOME: dir });
const { main, script, codePath } = require("../bin/load.js");

async function store() {
  execFileSync("git", ["init", "--quiet", dir]);
  execFileSync(process.execPath, [require.resolve("../bin/run.js"), "init", "--adapter", "command", "--dir", dir]);
  const stages = { status: ["status"], everyday: ["init", "log --kind note --note warm", "next"] };
  for (const [name, commands] of Object.entries(stages)) {
    for (const command of commands) await main([...command.split(" "), "--dir", dir]);
    writeFileSync(codePath(name), script.createCachedData());
  }
}

store().finally(() => rmSync(dir, { recursive: true, force: true }));
