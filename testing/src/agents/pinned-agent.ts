import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { execaSync } from "execa";
import type { TestContext } from "vitest";
import { tempDir } from "../temp-dir.js";
import type { ModelServer } from "./model-server.js";
import { type AgentCli, NODE_22, PINNED, type PinnedCli } from "./pinned-clis.js";

const RELAY = fileURLToPath(new URL("relay.mjs", import.meta.url));

/** An entry for `mcp.mcpServers`. */
export const MCP_SERVER = {
  command: process.execPath,
  args: [fileURLToPath(new URL("mcp-server.mjs", import.meta.url))],
};

const SYSTEM_PATH = "/usr/sbin:/usr/bin:/sbin:/bin";

/** What a test needs to have an agent CLI's name mean the pinned copy, talking to a scripted model. */
export interface PinnedAgent extends Pick<PinnedCli, "worker"> {
  /** A folder that holds only the launcher. Put it first on a PATH that the test builds. */
  readonly bin: string;
  /** Entries for an environment that the test builds, beside that PATH and a throwaway HOME. */
  readonly env: Readonly<Record<string, string>>;
  /**
   * Whether the CLI runs in a network namespace of its own, where the model is all that it can reach. There,
   * `NO_MORE_NAMESPACES=1` in its environment keeps it from starting a sandbox, as Docker does.
   */
  readonly isolated: boolean;
}

const quote = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

const canIsolate = () =>
  !execaSync("unshare", ["-rn", "ip", "link", "set", "lo", "up"], {
    env: { PATH: SYSTEM_PATH },
    extendEnv: false,
    reject: false,
  }).failed;

/** Every step is an `exec`, so the CLI keeps the launcher's pid and gets its signals. */
function isolate(start: string, { port, socket }: ModelServer): string {
  const inside = [
    `PATH=${SYSTEM_PATH} ip link set lo up || exit 126`,
    // The limit is that of the CLI's own namespace, and nobody else's.
    '[ -z "$NO_MORE_NAMESPACES" ] || echo 0 > /proc/sys/user/max_user_namespaces',
    // The substitution ends when the relay closes its stdout, which says that it listens.
    `: "$(${quote(process.execPath)} ${quote(RELAY)} ${port} ${quote(socket)} $$ </dev/null 2>/dev/null &)"`,
    start,
  ];
  return `exec "$(PATH=${SYSTEM_PATH}; command -v unshare)" -rn /bin/sh -c ${quote(inside.join("\n"))} agent "$@"`;
}

/** Skips the test, by name, when the pinned copy is not installed. With FLYWHEEL_REQUIRE_AGENTS=1 it fails instead. */
export function requirePinned(name: AgentCli, { skip }: Pick<TestContext, "skip">): void {
  const absent = PINNED[name].argv.findLast((path) => !existsSync(path));
  if (!absent) return;
  const problem =
    absent === NODE_22
      ? `${name} needs Node 22.19 or later: set FLYWHEEL_NODE22 to one, or run \`bash tools/agent-clis/install\``
      : `the pinned ${name} is not installed: run \`bash tools/agent-clis/install\``;
  if (process.env.FLYWHEEL_REQUIRE_AGENTS === "1") throw new Error(problem);
  skip(problem);
}

/** Sets up a pinned CLI to talk to `server` until the running test ends. `home` is the HOME that it will be given. */
export function pinnedAgent(name: AgentCli, server: ModelServer, home: string): PinnedAgent {
  const { argv, worker, ...cli } = PINNED[name];
  const url = `http://127.0.0.1:${server.port}`;
  for (const [path, content] of Object.entries(cli.home?.(url) ?? {})) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), content);
  }

  const dir = tempDir();
  const bin = join(dir, "bin");
  const isolated = canIsolate();
  const start = `exec ${argv.map(quote).join(" ")} "$@"`;
  const launcher = [
    "#!/bin/sh",
    `export TMPDIR=\${TMPDIR:-${quote(dir)}}`,
    'export CLAUDE_CODE_TMPDIR="$TMPDIR"',
    isolated ? isolate(start, server) : start,
  ];
  mkdirSync(bin);
  writeFileSync(join(bin, name), `${launcher.join("\n")}\n`, { mode: 0o755 });
  // The sandbox shows only those entries of /tmp that something names.
  const env = { ...cli.env(url), [`${name.toUpperCase()}_LAUNCHER_NEEDS`]: [...argv, server.socket].join(" ") };
  return { bin, env, isolated, worker };
}

/** `requirePinned` for Claude Code. */
export const requirePinnedClaude = (context: Pick<TestContext, "skip">): void => requirePinned("claude", context);

/** `pinnedAgent` for Claude Code, which needs nothing in its HOME. */
export const pinnedClaude = (server: ModelServer): PinnedAgent => pinnedAgent("claude", server, tempDir());
