import { z } from "zod";
import type { Adapter, Request } from "../contract/adapter.js";
import { defineCliAdapter } from "../define-cli-adapter.js";
import { type McpServer, mcp, settings, variant } from "../settings/options.js";
import { table } from "../settings/user-settings.js";
import { codexAccess } from "./access.js";
import { codexHome, userProvider } from "./provider.js";
import { withoutSecrets } from "./secrets.js";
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

function settingsOf({ env }: Request, given: z.infer<typeof options>) {
  const servers = Object.entries(given.mcp.mcpServers).map(([name, server]) => [name, serverOf(server)]);
  return withoutSecrets([
    { ...userProvider(env), ...HEADLESS, mcp_servers: Object.fromEntries(servers) },
    { ...given.settings, ...(given.variant && { model_reasoning_effort: given.variant }) },
  ]);
}

function args(request: Request, given: z.infer<typeof options>): string[] {
  const { role, model, dir, resume } = request;
  return [
    ...["exec", "--json", "--ignore-user-config", "--ignore-rules", "--skip-git-repo-check", "--cd", dir],
    ...["--sandbox", role === "worker" ? given.sandbox_mode : "read-only"],
    ...(model ? ["--model", model] : []),
    ...settingsOf(request, given).layers.flatMap((layer) => overrides(layer)),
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
  env: (request, given) => settingsOf(request, given).env,
  args,
  parse: translateCodex,
  statePaths: (env) => [codexHome(env)],
  access: codexAccess,
});
