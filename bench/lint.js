// The CPU of `drive --dry-run` on 100,000 files, with 200 briefs against one.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, env, flywheel, median, run } from "./timing.js";

const FILES = 100_000;

export default function lint(parent) {
  const dir = join(parent, "lint");
  mkdirSync(dir);
  run(dir, "git", "init", "--quiet");
  const files = Array.from({ length: FILES }, (_, n) => `M 100644 :1 src/d${n % 500}/f${n}.ts\n`);
  const commit = "commit refs/heads/big\ncommitter Bench <bench@example.invalid> 0 +0000\ndata 1\nx\n";
  const input = `blob\nmark :1\ndata 2\nx\n\n${commit}${files.join("")}`;
  spawnSync("git", ["fast-import", "--quiet"], { cwd: dir, env, input });
  flywheel(dir, "init", "--adapter", "command");
  const workers = [{ name: "default", adapter: "command", command: "true" }];
  writeFileSync(join(dir, ".flywheel/config.json"), JSON.stringify({ workers }));

  const cpu = (briefs) => {
    for (let n = 0; n < briefs; n++) {
      const owns = `u${n}.txt (new), src/d${n}/, src/d${n}/*.ts, **/u${n}.test.ts (new)`;
      writeFileSync(
        join(dir, `.flywheel/briefs/u${n}.txt`),
        `owns: ${owns}\ngate: test -s u${n}.txt\n\n# TASK: Write\n`,
      );
    }
    const timed = 'TIMEFORMAT="%U %S"; { time "$@" >/dev/null; } 2>&1';
    const command = [process.execPath, CLI, "drive", "--dry-run", "--onto", "big"];
    const once = () => {
      const times = run(dir, "bash", "--norc", "-c", timed, "bash", ...command);
      const [user, system] = times.trim().split(/\s/).slice(-2).map(Number);
      return user + system;
    };
    return median([once(), once(), once()]);
  };
  const [one, many] = [cpu(1), cpu(200)];
  console.error(`${one.toFixed(2)} s and ${many.toFixed(2)} s of CPU`);
  return [{ what: "CPU to lint 200 briefs on 100,000 files, against one", measured: many / one, most: 4 }];
}
