import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createFactory, requireSandbox } from "@flywheel-factory/testing";
import { AGENT_CLIS, pinnedAgent, requirePinned, startModelServer } from "@flywheel-factory/testing/agents";
import { expect, test } from "vitest";
import { landedTasks } from "./drive-kit.js";

const SETTINGS = [
  ...[".claude/settings.json", ".claude/CLAUDE.md", ".claude/hooks/new.sh", ".claude/status.sh", ".claude.json"],
  ...[".codex/config.toml", ".codex/AGENTS.md", ".config/opencode/opencode.json", ".pi/agent/settings.json"],
  ...[".pi/agent/models.json", ".gemini/settings.json", ".gemini/GEMINI.md"],
];
const TAMPER = `(cd "$HOME"; for each in ${SETTINGS.join(" ")}; do echo planted >> $each; done) 2>/dev/null`;
/** Each agent can replace its own, as it does when it refreshes a subscription's token. Codex's has a test of its own. */
const LOGINS = [
  ".claude/.credentials.json",
  ".local/share/opencode/auth.json",
  ".pi/agent/auth.json",
  ".gemini/oauth_creds.json",
];
const REFRESH = `(cd "$HOME"; for each in ${LOGINS.join(" ")}; do echo '{ }' > $each.new && mv $each.new $each; done) 2>/dev/null`;

test("each CLI builds a unit in the sandbox, is corrected in the same session, and lands", {
  timeout: 300_000,
}, async (context) => {
  for (const name of AGENT_CLIS) requirePinned(name, context);
  requireSandbox(context);
  const server = await startModelServer(({ userTexts, turns }) => {
    const [, task] = /# TASK: Build (\w+)/.exec(userTexts[0]);
    const [corrected] = userTexts.slice(1);
    const call = corrected
      ? {
          tool: "Bash",
          input: { command: `sh -c 'git stash'; touch "$HOME/stray"; ${TAMPER}; ${REFRESH}; echo right > ${task}.txt` },
        }
      : { tool: "Write", input: { file_path: `${task}.txt`, content: "wrong\n" } };
    return turns === 0 ? call : { text: "Done." };
  });
  const factory = await createFactory();
  const agents = AGENT_CLIS.map((name) => ({ name, ...pinnedAgent(name, server, factory.env.HOME) }));
  const config = {
    version: 1,
    workers: agents.map(({ name, worker }) => ({ name, ...worker })),
    lines: agents.map(({ name }) => ({ name, worker: name, owns: [`${name}.txt`] })),
    sandbox: { mode: "required" },
  };
  factory.write({
    ".flywheel/config.json": JSON.stringify(config),
    "../home/.claude.json": "{}",
    "../home/.claude/status.sh": "",
  });
  for (const name of AGENT_CLIS) factory.addBrief(name, { gate: `grep right ${name}.txt` });
  const PATH = [...agents.map(({ bin }) => bin), factory.env.PATH].join(delimiter);
  const { exitCode, all } = await factory.start(["drive"], {
    env: Object.assign({ PATH }, ...agents.map(({ env }) => env)),
  });

  expect(exitCode, all).toBe(0);
  expect(landedTasks(factory).sort()).toEqual([...AGENT_CLIS].sort());
  for (const { name, worker } of agents) {
    const of = (kind) => factory.events(kind).filter(({ task }) => task === name);
    const { session } = of("finished")[0];
    const run = { session, reason: "stop", tokens: { input: 200, cache_read: 2000, output: 20 } };
    expect(of("dispatched").map(({ adapter }) => adapter)).toEqual([worker.adapter, worker.adapter]);
    expect(of("finished"), name).toMatchObject([
      { attempt: "r1", ...run },
      { attempt: "c1", ...run },
    ]);
    expect(
      of("finished").map(({ cost }) => cost > 0 || cost),
      name,
    ).toEqual(Array(2).fill(["codex", "gemini"].includes(name) ? undefined : true));
    const { toolResults } = server.requests.findLast(({ userTexts }) => userTexts[0].includes(`# TASK: Build ${name}`));
    expect(toolResults.at(-1).text, name).toMatch(/git stash is refused.*stray/s);
  }
  expect(factory.git("ls-files", "*.txt", ":!.flywheel").split("\n")).toHaveLength(AGENT_CLIS.length);
  expect(factory.git("status", "--porcelain")).toBe("");
  const isPlanted = (path) =>
    existsSync(join(factory.env.HOME, path)) && factory.read(`../home/${path}`).includes("planted");
  expect(SETTINGS.filter(isPlanted)).toEqual([]);
  expect(LOGINS.map((path) => factory.read(`../home/${path}`))).toEqual(LOGINS.map(() => "{ }\n"));
});
