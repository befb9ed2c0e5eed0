import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LOCKFILES } from "@flywheel-factory/ecosystems";
import { objectionsIn, openLedger } from "@flywheel-factory/ledger";
import { CLI } from "../timing.js";
import { briefOf } from "./commits.js";

/** Has `init` write the config for the commit's parent, and names the script as its worker. */
function setUp({ dir, git, flywheel }, { id }) {
  git("checkout", "--quiet", "--force", "-B", `replay/${id}`, `${id}^`);
  const { summary } = flywheel("init", "--adapter", "command", "--ignore", "--force");
  const path = join(dir, ".flywheel/config.json");
  const config = JSON.parse(readFileSync(path, "utf8"));
  // The sandbox may hide this folder, but it shows the project's git directory.
  const agent = join(dir, ".git/replay-agent.mjs");
  copyFileSync(new URL("agent.js", import.meta.url), agent);
  config.workers[0].command = `"${process.execPath}" "${agent}"`;
  writeFileSync(path, JSON.stringify(config, null, 2));
  return summary.commands;
}

/** Drives one commit as a unit on its parent, and gives what became of it. */
export function replayCommit(project, commit) {
  const { dir, run, flywheel } = project;
  const commands = setUp(project, commit);
  const brief = join(dir, `.flywheel/briefs/${commit.id}.txt`);
  writeFileSync(brief, briefOf(commit, commands.tests));
  const start = Date.now();
  const [left] = flywheel("drive", "--onto", `replay/${commit.id}`).outcome.notLanded;
  const seconds = (Date.now() - start) / 1000;
  const landed = flywheel("report").landed.find(({ task }) => task === commit.id);

  const ledger = openLedger(join(dir, ".flywheel/events.jsonl"));
  const events = [...ledger.stream()].filter(({ task }) => task === commit.id);
  const ofKind = (wanted) => events.filter(({ kind }) => kind === wanted);
  const checks = ofKind("change_checked");
  const reasoned = events.flatMap(objectionsIn).filter(({ reason }) => reason);
  const isSpent = ledger.floor().unit(commit.id)?.status === "needs-correction";
  if (left?.status === "refused") rmSync(brief);
  else if (left) run(process.execPath, [CLI, "log", "--task", commit.id, "--kind", "withdrawn", "--note", "replayed"]);
  return {
    commands,
    fate: landed ? "landed" : isSpent ? "spent" : "waits",
    why: left?.reason,
    reasons: [...new Set(reasoned.map(({ check, kind }) => check ?? kind))],
    isInert: checks.some(({ objections }) => objections.some(({ kind }) => kind === "inert")),
    marks: [...new Set(landed?.look.map(({ kind }) => kind))],
    workerRuns: ofKind("dispatched").length,
    hollowRuns: checks.reduce((sum, { runs }) => sum + runs, 0),
    hollowed: checks.at(-1)?.hollowed,
    seconds,
  };
}

/** How the commit or its parent fails to install, build or pass its tests in a plain checkout, if either does. */
export async function breakageOf({ dir, git, run }, { id }, { setup, build, tests }) {
  if (tests.length === 0) return "its parent has no test command";
  const cwd = `${dir}-plain`;
  for (const commit of [id, `${id}^`]) {
    git("worktree", "add", "--quiet", "--detach", cwd, commit);
    const files = git("ls-tree", "-r", "--name-only", commit).split("\n");
    const has = (path) => files.includes(path);
    const read = async (path) => (has(path) ? readFileSync(join(cwd, path), "utf8") : "");
    const parse = async (path, parser) => (has(path) ? parser(await read(path)) : undefined);
    const lockfile = LOCKFILES.find(({ name, install }) => install && has(name));
    const install = await lockfile?.install({ files, has, read, parse, isOnPath: () => true });
    const steps = [install?.command, setup, build, ...tests].filter(Boolean);
    const failed = steps.find((step) => run("bash", ["-c", step], { cwd, reject: false, stdin: "ignore" }).failed);
    git("worktree", "remove", "--force", cwd);
    if (failed) return `${failed} fails on ${commit}`;
  }
  return undefined;
}
