import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { z } from "zod";
import type { Request } from "../contract/adapter.js";
import type { Env } from "../contract/host.js";
import { instructionsIn } from "../settings/instructions.js";
import { type McpServer, mcp, settings, variant } from "../settings/options.js";
import { readSettings, type Settings, table } from "../settings/user-settings.js";

/** The keys of a `workers[]` entry that the `opencode` adapter reads. */
export const opencodeOptions = z.object({ mcp, settings, variant });

/** The OpenCode agent for every role but worker. Its own `plan` agent has a shell. */
export const READER = "flywheel-reader";
const READS = ["read", "grep", "glob", "list"];

/** OpenCode's folders. It makes each of them as it starts. */
export function foldersOf({ HOME = homedir(), ...env }: Env) {
  const folder = (base: string | undefined, usual: string) => join(base || join(HOME, usual), "opencode");
  return {
    config: folder(env.XDG_CONFIG_HOME, ".config"),
    data: folder(env.XDG_DATA_HOME, ".local/share"),
    state: folder(env.XDG_STATE_HOME, ".local/state"),
    cache: folder(env.XDG_CACHE_HOME, ".cache"),
  };
}

const filesIn = (folder: string) => ["opencode.json", "opencode.jsonc"].map((name) => join(folder, name));

/** Where the user's settings may be. */
export function settingsFiles(env: Env): string[] {
  const folders = [
    foldersOf(env).config,
    join(env.HOME ?? homedir(), ".opencode"),
    env.OPENCODE_CONFIG_DIR || [],
  ].flat();
  return folders
    .flatMap((folder) => [join(folder, "config.json"), ...filesIn(folder)])
    .concat(env.OPENCODE_CONFIG || []);
}

const settingsIn = (files: readonly string[]) => files.map((path) => readSettings(path, parse));

/** A word in place of a table is for everything. */
const rulesOf = (value: unknown): Settings => (typeof value === "string" ? { "*": value } : table(value));

/** Several `permission` tables as one. Of the rules for a tool, the last that matches decides. */
function permissionsOf(all: readonly Settings[]): Settings {
  const merged: Record<string, unknown> = {};
  for (const [tool, rules] of all.flatMap(({ permission }) => Object.entries(rulesOf(permission)))) {
    merged[tool] = typeof rules === "string" ? rules : { ...rulesOf(merged[tool]), ...table(rules) };
  }
  return merged;
}

/** An agent's own rules come after all others, so the reader's must repeat what the owner has closed. */
const readersRules = (owners: Settings) => ({
  "*": "deny",
  ...Object.fromEntries(READS.map((tool) => [tool, { "*": "allow", ...rulesOf(owners[tool] ?? owners["*"]) }])),
});

const serverOf = ({ command, args = [], env, url, headers }: McpServer) =>
  command
    ? { type: "local", command: [command, ...args], environment: env, enabled: true }
    : { type: "remote", url, headers, enabled: true };

/** The variables that configure one run. */
export function environment({ dir, root, env }: Request, options: z.infer<typeof opencodeOptions>): Env {
  const given = { ...table(parse(env.OPENCODE_CONFIG_CONTENT ?? "")), ...options.settings };
  const users = settingsIn(settingsFiles(env));
  // In the owner's checkout, where no worker can have changed them.
  const projects = settingsIn([root, join(root, ".opencode")].flatMap(filesIn));
  const config = {
    // A snapshot is a private git repository, and dozens of git commands a run.
    ...{ autoupdate: false, share: "disabled", snapshot: false },
    ...given,
    permission: permissionsOf([...projects, given]),
    // Leaving out the project's config also leaves out its AGENTS.md.
    instructions: [instructionsIn(dir) ?? [], given.instructions ?? []].flat(),
    agent: {
      ...table(given.agent),
      [READER]: { mode: "primary", permission: readersRules(permissionsOf([...users, ...projects, given])) },
    },
    mcp: Object.fromEntries([
      // OpenCode cannot be told to leave the user's config out, so the servers there are switched off by name.
      ...users.flatMap(({ mcp }) => Object.keys(table(mcp))).map((name) => [name, { enabled: false }]),
      ...Object.entries(options.mcp.mcpServers).map(([name, server]) => [name, serverOf(server)]),
    ]),
  };
  return {
    OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
    // It would run the project's plugins and servers, and also write into the project's files.
    OPENCODE_DISABLE_PROJECT_CONFIG: "1",
    OPENCODE_DISABLE_CLAUDE_CODE: "1",
    OPENCODE_DISABLE_AUTOUPDATE: "1",
    PWD: dir,
  };
}
