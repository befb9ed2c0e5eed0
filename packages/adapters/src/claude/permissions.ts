import { join } from "node:path";
import type { Request } from "../contract/adapter.js";
import { readSettings, type Settings, table } from "../settings/user-settings.js";
import { configDir, userSettings } from "./access.js";
import type { ClaudeOptions } from "./options.js";

/** A rule's path that starts with one slash is counted from the folder that its settings belong to. */
const ANCHORED = /^((?:Read|Edit|Write)\()(?=\/[^/])/;

function denialsIn({ permissions }: Settings, anchors: readonly string[]): string[] {
  const rules = [table(permissions).deny ?? []].flat().map(String);
  return rules.flatMap((rule) => anchors.map((folder) => rule.replace(ANCHORED, (tool) => `${tool}/${folder}`)));
}

/** The project's rules are read in the owner's checkout, where no worker can have changed them. */
function ownersDenials({ env, root, dir }: Request): string[] {
  const project = ["settings.json", "settings.local.json"].flatMap((name) =>
    denialsIn(readSettings(join(root, ".claude", name), JSON.parse), [dir, root]),
  );
  return [...new Set([...denialsIn(userSettings(env), [configDir(env)]), ...project])];
}

const ALLOW = { hookSpecificOutput: { hookEventName: "PermissionRequest", decision: { behavior: "allow" } } };

/**
 * Even when it accepts edits, it asks before it changes files such as .npmrc or .husky/, and no rule can allow those.
 * Nobody is there to ask, and it is the unit's owns that say what may change.
 */
const EDITS_IN_THE_CELL = {
  matcher: "Write|Edit",
  hooks: ["Write", "Edit"].map((tool) => ({
    type: "command",
    if: `${tool}(./**)`,
    command: `echo '${JSON.stringify(ALLOW)}'`,
  })),
};

/** What that would also let through, though no snapshot shows it and the owner's own programs would run it. */
const UNSEEN = ["Edit(./.git)", "Edit(./.git/**)", "Edit(./.claude/settings.local.json)"];

/** The worker's `settings`, with what its owner forbids and what a worker needs. */
export function withPermissions(request: Request, { settings, permission_mode, mcp }: ClaudeOptions): Settings {
  const [permissions, hooks] = [table(settings.permissions), table(settings.hooks)];
  const isWorker = request.role === "worker";
  const servers = isWorker ? Object.keys(mcp.mcpServers).map((name) => `mcp__${name.replace(/[^\w-]/g, "_")}`) : [];
  const edits = isWorker && permission_mode === "acceptEdits" ? [EDITS_IN_THE_CELL] : [];
  return {
    ...settings,
    permissions: {
      ...permissions,
      allow: [permissions.allow ?? [], servers].flat(),
      deny: [permissions.deny ?? [], ownersDenials(request), edits.length > 0 ? UNSEEN : []].flat(),
    },
    hooks: { ...hooks, PermissionRequest: [hooks.PermissionRequest ?? [], edits].flat() },
  };
}
