// Real frames of the factory view, from the demo's factory. The CLI must have been bundled.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { execa } from "execa";

const CLI = fileURLToPath(new URL("../packages/cli/bin/run.js", import.meta.url));
const DEMO = fileURLToPath(new URL("../packages/cli/demo", import.meta.url));
const PATIENCE_MS = 120_000;

/** The demo is over in seconds, so two of its workers are kept at their desks until `go` is there. */
const LINGER = `case $FLYWHEEL_TASK/$FLYWHEEL_ATTEMPT in truncate/c1|reverse/r2)
  until [ -e "$HOLD/go" ] || [ ! -d "$HOLD" ]; do sleep 0.1; done;; esac`;

async function stage(home) {
  const [dir, hold] = [join(home, "textkit"), join(home, "hold")];
  const env = { PATH: [dirname(process.execPath), process.env.PATH].join(delimiter), HOME: home, DEMO, HOLD: hold };
  const run = (file, args, more) => execa(file, args, { cwd: dir, env: { ...env, ...more }, extendEnv: false });
  const flywheel = (args, more) => run(process.execPath, [CLI, ...args], more);
  mkdirSync(hold);
  cpSync(join(DEMO, "project"), dir, { recursive: true });
  await run("git", ["init", "--quiet", "--initial-branch=main"]);
  await run("git", ["config", "user.name", "flywheel demo"]);
  await run("git", ["config", "user.email", "flywheel@localhost"]);
  await run("git", ["add", "--all"]);
  await run("git", ["commit", "--quiet", "--message", "Start textkit"]);
  await flywheel(["init", "--adapter", "command", "--ignore"]);
  cpSync(join(DEMO, "factory"), join(dir, ".flywheel"), { recursive: true });

  const path = join(dir, ".flywheel", "config.json");
  const config = JSON.parse(readFileSync(path, "utf8"));
  config.workers[0].command += `; ${LINGER}`;
  writeFileSync(path, JSON.stringify({ ...config, sandbox: { writable: [hold] } }));
  return { flywheel, release: () => writeFileSync(join(hold, "go"), "") };
}

async function untilMidway(flywheel) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await setTimeout(200)) {
    const { units } = JSON.parse((await flywheel(["factory", "--json"])).stdout);
    const landed = units.filter(({ status }) => status === "landed");
    const lingering = units.filter(({ state, why }) => state === "running" && /Fixed|Segmenter/.test(why));
    if (landed.length === 2 && lingering.length === 2) return;
  }
  throw new Error("the demo's drive did not get halfway");
}

/**
 * Drives the demo's factory in a temporary folder, and gives what `use` returns.
 *
 * `use` is called halfway: two units have landed, two are at work and one waits. It is handed
 * - `frames(keys, { width, height })`, the `[{ key, frame }]` of `factory --keys --frames`, in colour, and
 * - `finish()`, which lets the drive end, so that later frames show every unit landed.
 */
export async function withDemoFactory(use) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "flywheel-frames-")));
  try {
    const { flywheel, release } = await stage(home);
    const drive = flywheel(["drive"]);
    const finish = async () => {
      release();
      await drive;
    };
    const frames = async (keys = "", { width = 100, height = 24 } = {}) => {
      const screen = { COLUMNS: String(width), LINES: String(height), FORCE_COLOR: "1", TZ: "UTC" };
      return JSON.parse((await flywheel(["factory", "--keys", keys, "--frames"], screen)).stdout);
    };
    try {
      await Promise.race([untilMidway(flywheel), drive]);
      return await use({ frames, finish });
    } finally {
      await finish();
    }
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
