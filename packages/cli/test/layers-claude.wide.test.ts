import { rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { CLI } from "@flywheel-factory/testing";
import { pinnedClaude, requirePinnedClaude, startModelServer } from "@flywheel-factory/testing/agents";
import { execa } from "execa";
import { expect, test } from "vitest";
import { plannedFactory } from "./planned-factory.js";

/** A factory with the hooks, and one unit that has finished. */
async function setUp(files = {}) {
  const factory = await plannedFactory(["a"], { files: { "README.md": "# Test\n", ...files } });
  await factory.ok("init", "--hooks");
  await factory.ok("run", "a", "--worktree");
  const { dir, env, read } = factory;
  writeFileSync(join(env.PATH, "flywheel"), `#!/bin/sh\nexec node '${CLI}' "$@"\n`, { mode: 0o755 });
  const options = { cwd: dir, extendEnv: false, reject: false, all: true };
  return {
    ...factory,
    /** Runs the installed command as Claude Code would. */
    hook(event, extra = {}) {
      const { command } = JSON.parse(read(".claude/settings.json")).hooks.SessionEnd[0].hooks[0];
      const input = typeof event === "string" ? event : JSON.stringify({ session_id: "s1", ...event });
      return execa("sh", ["-c", command], { ...options, input, env: { ...env, CLAUDE_PROJECT_DIR: dir, ...extra } });
    },
    async lead(script) {
      const server = await startModelServer(script);
      const claude = pinnedClaude(server);
      const flags = [
        "-p",
        "--output-format",
        "json",
        "--model",
        "sonnet",
        "--allowedTools",
        "Bash",
        "--max-turns",
        "8",
      ];
      const { exitCode, stdout, all } = await execa(join(claude.bin, "claude"), flags, {
        ...options,
        input: "Lead.",
        env: { ...env, ...claude.env, PATH: [claude.bin, env.PATH].join(delimiter) },
      });
      expect(exitCode, all).toBe(0);
      return { requests: server.requests, session: JSON.parse(stdout).session_id };
    },
  };
}

const STOP = { hook_event_name: "Stop", stop_hook_active: false };
const bash = (command) => ({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command } });

test("Claude Code is sent back to unjudged work, judges it, and leaves a trace", async (context) => {
  requirePinnedClaude(context);
  const { lead, ok } = await setUp();
  const commands = ["ls", "API_TOKEN=hunter2 flywheel validate a && flywheel inspect a --verdict pass"];
  const { requests, session } = await lead(({ body, toolResults }) => {
    const command = body.includes("a unjudged: it has not been measured") && commands[toolResults.length];
    return command ? { tool: "Bash", input: { command } } : { text: "Done." };
  });

  expect(requests).toHaveLength(4);
  await ok("gate");
  expect(JSON.parse(await ok("trace", session, "--json"))).toMatchObject([
    { kind: "session_start", note: "startup" },
    { kind: "session_command", note: commands[1].replace("hunter2", "[masked]") },
    { kind: "inspected", verdict: "pass" },
    { kind: "session_end" },
  ]);
  expect(await ok("trace", session)).toContain(`session ${session} ran: API_TOKEN=[masked] flywheel validate a`);
});

test("a Claude Code that will not judge is sent back once, and the user's own Stop hook still runs", async (context) => {
  requirePinnedClaude(context);
  const own = { hooks: { Stop: [{ hooks: [{ type: "command", command: "echo ran >> stops" }] }] } };
  const { lead, exits, read } = await setUp({ ".claude/settings.json": `\uFEFF${JSON.stringify(own)}\r\n` });
  const { requests } = await lead(() => ({ text: "Done." }));
  expect(requests).toHaveLength(2);
  expect(read("stops")).toBe("ran\nran\n");
  await exits(6, "gate");
});

test("the hook never holds a session for a fault of its own, a worker, or a clone with no launcher", async () => {
  const { hook, dir, ledger, events } = await setUp();
  expect(JSON.parse((await hook(STOP)).stdout).decision).toBe("block");
  expect(JSON.parse((await hook({ ...STOP, stop_hook_active: true })).stdout)).toEqual({
    systemMessage: expect.stringContaining("a unjudged"),
  });
  const inside = { FLYWHEEL_INSIDE: encodeURIComponent(dir) };
  for (const event of [STOP, bash("flywheel status")])
    expect(await hook(event, inside)).toMatchObject({ exitCode: 0, all: "" });
  expect(events("session_command")).toEqual([]);

  expect(await hook("{")).toMatchObject({ exitCode: 1, stdout: "" });
  writeFileSync(ledger, "broken\n");
  expect(await hook(STOP)).toMatchObject({ exitCode: 1, stdout: "" });
  rmSync(join(dir, ".git/flywheel-claude-hook"));
  expect(await hook(STOP)).toMatchObject({ exitCode: 0, all: "" });
});

test("only flywheel's commands are logged, without their secrets", async () => {
  const { hook, events } = await setUp();
  const key = `ghp_${"A1".repeat(18)}`;
  for (const command of [
    "cat .flywheel/config.json; cd ~/flywheel && ls",
    `curl -H "Authorization: Bearer abc" --password 'a b' -d own-secret-value; flywheel status`,
    `flywheel log --note ${"x".repeat(970)} ${key} ${"y".repeat(50)}`,
  ]) {
    await hook(bash(command), { MY_TOKEN: "own-secret-value", FLYWHEEL_SESSION: "lead-1" });
  }
  expect(events("session_command")).toMatchObject([
    {
      session: "lead-1",
      note: 'curl -H "Authorization: Bearer [masked]" --password [masked] -d [masked]; flywheel status',
    },
    { note: `flywheel log --note ${"x".repeat(970)} [masked] …` },
  ]);
});
