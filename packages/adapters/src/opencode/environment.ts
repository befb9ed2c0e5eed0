import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { z } from "zod";
import type { Request } from "../contract/adapter.js";
import type { Env } from "../contract/host.js";
import { instructionsIn } from "../settings/instructions.js";
import { type McpServer, mcp, settings, variant } from "../settings/options.js";
import { readSettings, table } from "../settings/user-settings.js";

/** The keys of a `workers[]` entry that the `opencode` adapter reads. */
export const opencodeOptions = z.object({ mcp, settings, variant });

/** The OpenCode agent for every role but worker. Its own `plan` agent has a shell. */
export const READER = "flywheel-reader";
const READS = { "*": "deny", read: "allow", grep: "allow", glob: "allow", list: "allow" };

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

/** Where the user's settings may be. */
export function settingsFiles(env: Env): string[] {
  const folders = [
    foldersOf(env).config,
    join(env.HOME ?? homedir(), ".opencode"),
    env.OPENCODE_CONFIG_DIR || [],
  ].flat();
  return folders
    .flatMap((folder) => ["config.json", "opencode.json", "opencode.jsonc"].map((name) => join(folder, name)))
    .concat(env.OPENCODE_CONFIG || []);
}

/** OpenCode cannot be told to leave the user's config out, so the servers there are switched off by name. */
const userServers = (env: Env) =>
  settingsFiles(env).flatMap((path) => Object.keys(table(readSettings(path, parse).mcp)));

const serverOf = ({ command, args = [], env, url, headers }: McpServer) =>
  command
    ? { type: "local", command: [command, ...args], environment: env, enabled: true }
    : { type: "remote", url, headers, enabled: true };

/** The variables that configure one run. */
export function environment({ dir, env }: Request, options: z.infer<typeof opencodeOptions>): Env {
  const given = { ...table(parse(env.OPENCODE_CONFIG_CONTENT ?? "")), ...options.settings };
  const config = {
    // A snapshot is a private git repository, and dozens of git commands a run.
    ...{ autoupdate: false, share: "disabled", snapshot: false },
    ...given,
    // Leaving out the project's config also leaves out its AGENTS.md.
    instructions: [instructionsIn(dir) ?? [], given.instructions ?? []].flat(),
    agent: { ...table(given.agent), [READER]: { mode: "primary", permission: READS } },
    mcp: Object.fromEntries([
      ...userServers(env).map((name) => [name, { enabled: false }]),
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
