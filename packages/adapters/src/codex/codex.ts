import { z } from "zod";
import type { Adapter, Request } from "../contract/adapter.js";
import { defineCliAdapter } from "../define-cli-adapter.js";
import { type McpServer, mcp, settings, variant } from "../settings/options.js";
import { table } from "../settings/user-settings.js";
import { codexAccess } from "./access.js";
import { codexHome, userProvider } from "./provider.js";
import { translateCodex } from "./translate.js";

const options = z.object({
  // Codex's own sandbox has no network and does not know `sandbox.writable`, so by default flywheel's does the work.
  sandbox_mode: z.enum(["danger-full-access", "workspace-write"]).default("danger-full-access"),
  mcp,
  settings,
  variant,
});

const HEADLESS = {
  approval_policy: "never",
  check_for_update_on_startup: false,
  project_doc_fallback_filenames: ["CLAUDE.md"],
  // The user's shell profile would set PATH anew, without the git guard.
  allow_login_shell: false,
  "features.shell_snapshot": false,
  "features.unbounded_connection_retries": false,
  "features.apps": false,
  "features.hooks": false,
  "features.plugins": false,
};

const entriesOf = (value: unknown) => Object.entries(table(value)).filter(([, each]) => each != null);

/** A value as TOML on one line, which is what `-c` takes and no TOML library prints. */
function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(",")}]`;
  if (typeof value !== "object") return JSON.stringify(value);
  return `{${entriesOf(value).map(([key, each]) => `${inline(key)}=${inline(each)}`)}}`;
}

/** A table given whole would replace the keys that were set in it before. */
const overrides = (value: unknown, prefix = ""): string[] =>
  entriesOf(value).flatMap(([key, each]) =>
    !prefix && key === "features" ? overrides(each, "features.") : ["-c", `${prefix}${key}=${inline(each)}`],
  );

const serverOf = ({ type: _, headers, ...server }: McpServer) => ({ ...server, http_headers: headers });

function args({ role, model, dir, resume, env }: Request, given: z.infer<typeof options>): string[] {
  const servers = Object.entries(given.mcp.mcpServers).map(([name, server]) => [name, serverOf(server)]);
  return [
    ...["exec", "--json", "--ignore-user-config", "--ignore-rules", "--skip-git-repo-check", "--cd", dir],
    ...["--sandbox", role === "worker" ? given.sandbox_mode : "read-only"],
    ...(model ? ["--model", model] : []),
    ...overrides({ ...userProvider(env).config, ...HEADLESS, mcp_servers: Object.fromEntries(servers) }),
    ...overrides({ ...given.settings, ...(given.variant && { model_reasoning_effort: given.variant }) }),
    ...(resume ? ["resume", resume.session] : []),
    "-",
  ];
}

/** OpenAI's Codex, run headless. It takes no schema, because it sends one as strict, which allows no optional field. */
export const codex: Adapter = defineCliAdapter({
  name: "codex",
  command: "codex",
  install: "npm install -g @openai/codex",
  openSession: (session) => ["codex", "resume", session],
  capabilities: { resume: true, readOnly: true },
  options,
  env: ({ env }) => userProvider(env).env,
  args,
  parse: translateCodex,
  statePaths: (env) => [codexHome(env)],
  access: codexAccess,
});
