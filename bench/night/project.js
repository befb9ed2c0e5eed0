import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { openFactory } from "@flywheel-factory/controller";
import { confine, openContext } from "@flywheel-factory/controller/internal";
import { runShell } from "@flywheel-factory/workcell";
import { execaSync } from "execa";
import { CLI } from "../timing.js";

const GATE_TIMEOUT_MS = 60_000;

export function writeFiles(dir, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
}

/** A task with cases to show has them in a check of the owner's. Any other leaves its tests to the worker. */
function unitOf(kit, task) {
  const { id, file, names, text, shown, kind, needs = "none" } = task;
  const test = kit.testPath(shown ? "checks" : "test", id);
  const gate = kit.testCommand(test);
  const owns = [file in kit.files ? file : `${file} (new)`, ...(shown ? [] : [`${test} (new)`])];
  const header = [`owns: ${owns.join(", ")}`, `needs: ${needs}`, `gate: ${gate}`, ...(kind ? [`kind: ${kind}`] : [])];
  const checks = shown
    ? shown.map(([call, value]) => `- ${call} is ${value}`).join("\n")
    : `Write one short test of it in ${test}, which starts with these lines:\n\n${kit.testHead(task)}`;
  const title = `${kind === "fix" ? "Fix" : "Add"} ${names[0]}`;
  const brief = `${header.join("\n")}\n\n# TASK: ${title}\n\nIn ${file}: ${text}\n\n## Checks\n${checks}\n`;
  return { id, title, gate, brief };
}

/** A new repository with the kit's code and checks, and the config that `init` writes, with `settings` over it. */
export async function createProject(kit, dir, settings, env) {
  const testsIn = (folder, parts) =>
    parts.map((part) => [kit.testPath(folder, part.id ?? part.file), kit.testText(part, part.shown)]);
  const checked = kit.tasks.filter(({ shown }) => shown);
  writeFiles(dir, {
    ...kit.files,
    ...Object.fromEntries([...testsIn("test", kit.existing), ...testsIn("checks", checked)]),
  });

  const run = (program, args, options) => execaSync(program, args, { cwd: dir, env, extendEnv: false, ...options });
  const git = (...args) => run("git", args).stdout;
  const flywheel = (args, options) => run(process.execPath, [CLI, ...args], options);
  git("init", "--quiet", "--initial-branch", "main");
  git("config", "user.name", "night");
  git("config", "user.email", "night@example.invalid");
  git("add", "--all");
  git("commit", "--quiet", "--message", "Start the project");
  flywheel(["init", "--adapter", "command", "--ignore"]);
  git("add", "--all");
  git("commit", "--quiet", "--allow-empty", "--message", "Set up flywheel");
  const config = join(dir, ".flywheel/config.json");
  writeFileSync(config, JSON.stringify({ ...JSON.parse(readFileSync(config, "utf8")), ...settings }, null, 2));

  const context = await openContext({ dir, env });
  /** A model wrote the code that a test runs, so it runs in the sandbox. */
  async function test(script, cwd = dir) {
    const logPath = `${dir}.log`;
    const { exit } = await runShell({ ...confine(context), script, cwd, logPath, timeoutMs: GATE_TIMEOUT_MS });
    return { passed: exit.code === 0, output: readFileSync(logPath, "utf8").replaceAll(`${cwd}/`, "") };
  }
  const units = kit.tasks.map((task) => unitOf(kit, task));
  return { kit, dir, units, git, flywheel, test, context, open: () => openFactory({ dir, env }) };
}
