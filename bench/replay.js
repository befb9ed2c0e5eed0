// How much honest work waits for a person: this repository's commits to a package, oldest first, each driven as
// a unit until 30 have been judged. One that does not install or pass its own tests says nothing about the rules.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execaSync } from "execa";
import { CLI } from "./timing.js";

const COMMITS = 30;
const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** These are tested through the built CLI, whose whole suite takes minutes. */
const THROUGH_THE_CLI = ["cli", "controller", "tui"];

const WORKER = `
if [ "$FLYWHEEL_ROLE" = inspector ]; then echo '{"verdict": "pass", "reason": "accepted unread"}'; exit; fi
patch -p1 --forward --silent --no-backup-if-mismatch --reject-file=- < "$PATCHES/$FLYWHEEL_TASK"
sed -n 's|^diff --git a/\\(.*\\) b/.*|RETEST \\1: the commit changes it|p' "$PATCHES/$FLYWHEEL_TASK"`;

function briefOf(git, commit) {
  const paths = (...filter) => git("diff", "--name-only", "--no-renames", ...filter, `${commit}^`, commit).split("\n");
  const packages = new Set(paths().flatMap((path) => /^packages\/([^/]+)\//.exec(path)?.[1] ?? []));
  const tests = [
    ...[...packages].map((name) => (THROUGH_THE_CLI.includes(name) ? "cli/test/tour" : `packages/${name}/`)),
    ...paths("--diff-filter=M").filter((path) => /^packages\/cli\/.*(?<!long)\.test\.ts$/.test(path)),
  ];
  return [
    ...paths().map((path) => `owns: ${path} (new)`),
    "needs: none",
    `gate: pnpm --silent bundle && pnpm exec vitest run --project default --passWithNoTests ${[...new Set(tests)].join(" ")}`,
    `\n# TASK: ${git("log", "-1", "--format=%s", commit)}\n\nApply the commit.\n\n## Checks\nThe gate passes.\n`,
  ].join("\n");
}

export default function replay(parent) {
  const dir = join(parent, "replay");
  const PATCHES = join(parent, "patches");
  mkdirSync(PATCHES);
  execaSync("git", ["clone", "--quiet", ROOT, dir]);
  // The machine's own environment, since the gates need its pnpm and registry. No agent CLI runs here.
  const env = { PATCHES, XDG_STATE_HOME: join(parent, "state"), TURBO_CACHE_DIR: join(parent, "turbo") };
  const git = (...args) => execaSync("git", args, { cwd: dir }).stdout;
  const flywheel = (...args) => execaSync(process.execPath, [CLI, ...args], { cwd: dir, env, reject: false });

  flywheel("init", "--adapter", "command", "--ignore");
  const config = {
    workers: [{ name: "default", adapter: "command", command: WORKER }],
    staffing: { inspector: {} },
    limits: { max_attempts: 1 },
    sandbox: { mode: "off" },
  };
  writeFileSync(join(dir, ".flywheel/config.json"), JSON.stringify(config));

  const drive = (commit) => {
    const task = `c${commit.slice(0, 7)}`;
    writeFileSync(join(PATCHES, task), `${git("diff", "--no-renames", `${commit}^`, commit)}\n`);
    writeFileSync(join(dir, `.flywheel/briefs/${task}.txt`), briefOf(git, commit));
    git("branch", `replay/${task}`, `${commit}^`);
    const [left] = JSON.parse(flywheel("drive", "--onto", `replay/${task}`, "--json").stdout).outcome.notLanded;
    if (left) flywheel("log", "--task", task, "--kind", "withdrawn", "--note", "replayed");
    const fate = left?.reason ?? "landed";
    console.error(`${git("log", "-1", "--format=%h %s", commit)}: ${fate}`);
    return fate;
  };

  const counts = { landed: 0, parked: 0, other: 0 };
  for (const commit of git("rev-list", "--reverse", "--min-parents=1", "HEAD", "--", "packages").split("\n")) {
    counts[/^(landed|parked)/.exec(drive(commit))?.[0] ?? "other"] += 1;
    if (counts.landed + counts.parked === COMMITS) break;
  }
  return [
    {
      what: `of ${counts.landed + counts.parked} judged commits, parked for a person`,
      measured: counts.parked,
      most: 3,
    },
    { what: "commits stopped for any other reason", measured: counts.other },
  ];
}
