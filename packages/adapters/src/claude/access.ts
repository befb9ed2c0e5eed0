import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { merged, namedIn } from "../access/combine.js";
import { providerAccess } from "../access/providers.js";
import { leniently, pathsIn, settingsIn } from "../access/state-folder.js";
import type { Access, ProbeContext } from "../contract/adapter.js";
import type { Env } from "../contract/host.js";
import { only, readSettings, type Settings, table } from "../settings/user-settings.js";

/** The keys of the user's settings that say how to log in. */
export const LOGIN = /^(apiKeyHelper|(aws|gcp)AuthRefresh|awsCredentialExport|forceLogin\w+|modelOverrides)$/;

export const configDir = ({ CLAUDE_CONFIG_DIR, HOME = homedir() }: Env) => CLAUDE_CONFIG_DIR || join(HOME, ".claude");
export const userSettings = (env: Env) => readSettings(join(configDir(env), "settings.json"), JSON.parse);

/** The variables that some settings set. */
export const variablesIn = ({ env }: Settings): Env =>
  Object.fromEntries(Object.entries(table(env)).map(([name, value]) => [name, String(value)]));

const keychains = ({ HOME = homedir() }: Env) => join(HOME, "Library/Keychains");

/** On a Mac a subscription's login is in the Keychain. A refreshed token that cannot be saved there ends that login. */
export function claudeState(env: Env): string[] {
  const hasKey = env.ANTHROPIC_API_KEY || env.ANTHROPIC_AUTH_TOKEN || env.CLAUDE_CODE_OAUTH_TOKEN;
  return [configDir(env), ...(hasKey ? [] : [keychains(env)].filter(existsSync))];
}

const SETTINGS = `settings.json settings.local.json CLAUDE.md agents/ commands/ hooks/ output-styles/ plugins/ rules/ skills/`;

export function claudeAccess({ env, root, options }: ProbeContext): Access {
  const folder = configDir(env);
  const settings = leniently(() => userSettings(env));
  const variables = { ...env, ...variablesIn(settings), ...variablesIn(table(options.settings)) };
  const clouds = (["bedrock", "vertex", "foundry"] as const).filter((cloud) =>
    /^(1|true|yes|on)$/i.test(variables[`CLAUDE_CODE_USE_${cloud.toUpperCase()}`] ?? ""),
  );
  const projects = join(folder, "projects");
  const memories = pathsIn(projects).map((project) => join(project, "memory"));
  // This file names the MCP servers that the owner's own sessions start.
  const servers = env.CLAUDE_CONFIG_DIR ? join(folder, ".claude.json") : `${folder}.json`;
  return merged([
    ...["anthropic" as const, ...clouds].map((provider) => providerAccess(provider, variables)),
    namedIn(only(settings, LOGIN), env),
    {
      readable: [folder, servers, keychains(env)],
      settings: [
        ...settingsIn(folder, SETTINGS),
        ...(env.CLAUDE_CONFIG_DIR ? [servers] : []),
        ...memories.filter(existsSync),
        join(projects, root.replace(/[^a-z\d]/gi, "-"), "memory/"),
      ],
      scratch: ["shell-snapshots", "session-env"].map((name) => join(folder, name)),
    },
  ]);
}
