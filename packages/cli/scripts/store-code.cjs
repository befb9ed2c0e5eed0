// Runs the everyday commands in a throwaway repository, then stores the code that V8 compiled for them.
const { execFileSync } = require("node:child_process");
const { mkdtempSync, readFileSync, rmSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");

// esbuild leaves non-ASCII characters in patterns, and a single one makes Node decode the whole bundle the slow way.
const bundle = join(__dirname, "..", "dist", "flywheel.cjs");
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
writeFileSync(bundle, readFileSync(bundle, "utf8").replace(/[\u0080-\uffff]/g, escaped));

const home = mkdtempSync(join(tmpdir(), "flywheel-build-"));
const dir = join(home, "repo");
const { PATH } = process.env;
for (const name of Object.keys(process.env)) delete process.env[name];
Object.assign(process.env, { PATH, HOME: home, GIT_CONFIG_NOSYSTEM: "1", FLYWHEEL_SANDBOX: "off" });
const { main, script, codePath } = require("../bin/load.js");

const CONFIG = { workers: [{ name: "default", adapter: "command", command: "echo done > a.txt" }] };
const BRIEF = "owns: a.txt (new)\nneeds: none\ngate: test -f a.txt\n\n# TASK: Write a.txt\n\n## Checks\nIt exists.\n";

/** Each file has the code of those before it too. */
const STAGES = { status: ["status"], everyday: ["init", "log --kind note --note warm", "next"], drive: ["drive"] };

async function store() {
  writeFileSync(join(home, ".gitconfig"), "[user]\nname = Build\nemail = build@example.invalid\n");
  execFileSync("git", ["init", "--quiet", dir]);
  execFileSync("git", ["-C", dir, "commit", "--quiet", "--allow-empty", "--message", "Start"]);
  execFileSync(process.execPath, [require.resolve("../bin/run.js"), "init", "--adapter", "command", "--dir", dir]);
  writeFileSync(join(dir, ".flywheel/config.json"), JSON.stringify(CONFIG));
  for (const [name, commands] of Object.entries(STAGES)) {
    if (name !== "status") writeFileSync(join(dir, ".flywheel/briefs/a.txt"), BRIEF);
    for (const command of commands) await main([...command.split(" "), "--dir", dir]);
    writeFileSync(codePath(name), script.createCachedData());
  }
}

store().finally(() => rmSync(home, { recursive: true, force: true }));
