import { z } from "zod";
import type { Adapter, Request } from "../contract/adapter.js";
import type { Host } from "../contract/host.js";
import { parseOptions } from "../contract/parse-options.js";
import { describeCli } from "../define-cli-adapter.js";
import { type McpServer, mcp, settings, variant } from "../settings/options.js";
import { type Settings, table } from "../settings/user-settings.js";
import { notStarted } from "../streams/failure.js";
import { followCli } from "../streams/follow-cli.js";
import { codexAccess } from "./access.js";
import { chooseSandbox, FULL_ACCESS } from "./own-sandbox.js";
import { codexHome, userProvider } from "./provider.js";
import { ownersRules } from "./rules.js";
import { runHome } from "./run-home.js";
import { translateCodex } from "./translate.js";

const options = z.object({
  // Codex's own sandbox has no network and does not know `sandbox.writable`, so by default flywheel's does the work.
  sandbox_mode: z.enum([FULL_ACCESS, "workspace-write"]).default(FULL_ACCESS),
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
  // A keyring files a login under the path of its home, which is new for each run.
  cli_auth_credentials_store: "file",
};

const FEATURES = {
  shell_snapshot: false,
  unbounded_connection_retries: false,
  apps: false,
  hooks: false,
  memories: false,
  plugins: false,
};

const serverOf = ({ type: _, headers, ...server }: McpServer, { role }: Request) => ({
  // Nobody is there to approve a call.
  default_tools_approval_mode: "approve",
  ...server,
  // No sandbox keeps a server from changing things elsewhere.
  ...(role !== "worker" && { enabled_tools: [] }),
  http_headers: headers,
});

function settingsOf(request: Request, { mcp, settings, variant }: z.infer<typeof options>): Settings {
  const servers = Object.entries(mcp.mcpServers).map(([name, server]) => [name, serverOf(server, request)]);
  return {
    ...{ ...userProvider(request.env), ...HEADLESS, mcp_servers: Object.fromEntries(servers), ...settings },
    features: { ...FEATURES, ...table(settings.features) },
    ...(variant && { model_reasoning_effort: variant }),
  };
}

const args = ({ model, dir, resume }: Request, sandbox: string): string[] => [
  ...["exec", "--json", "--skip-git-repo-check", "--cd", dir, "--sandbox", sandbox],
  ...(model ? ["--model", model] : []),
  ...(resume ? ["resume", resume.session] : []),
  "-",
];

const cli = describeCli({
  name: "codex",
  command: "codex",
  install: "npm install -g @openai/codex",
  openSession: (session, dir) => [
    "codex",
    "resume",
    session,
    "-c",
    `projects={${JSON.stringify(dir)}={trust_level="untrusted"}}`,
  ],
  capabilities: { resume: true, readOnly: true },
  options,
  statePaths: (env) => [codexHome(env)],
  access: codexAccess,
});

/** OpenAI's Codex, run headless. It takes no schema, because it sends one as strict, which allows no optional field. */
export const codex: Adapter = {
  ...cli,
  async *run(request, host) {
    const parsed = parseOptions(options, request.options);
    const { env, clear } = runHome(request.env, settingsOf(request, parsed), host.signal, ownersRules(request));
    const inHome: Host = { ...host, spawn: (launch) => host.spawn({ ...launch, env }) };
    try {
      const sandbox = await chooseSandbox(request, parsed.sandbox_mode, inHome);
      if (!("mode" in sandbox)) return yield notStarted(sandbox);
      const launch = { command: "codex", args: args(request, sandbox.mode) };
      yield* followCli(inHome, launch, request.prompt, translateCodex(request));
    } finally {
      clear();
    }
  },
};
