import type { Adapter, Request } from "../contract/adapter.js";
import type { Env } from "../contract/host.js";
import { parseOptions } from "../contract/parse-options.js";
import { defineCliAdapter } from "../define-cli-adapter.js";
import { timeoutMs } from "../settings/duration.js";
import { instructionsIn } from "../settings/instructions.js";
import { only, table } from "../settings/user-settings.js";
import { claudeAccess, claudeState, LOGIN, userSettings, variablesIn } from "./access.js";
import { withJobWait } from "./job-wait.js";
import { type ClaudeOptions, claudeOptions } from "./options.js";
import { withPermissions } from "./permissions.js";
import { translateClaude } from "./translate.js";

const DEFAULT_MODEL = "sonnet";
const READ_ONLY = ["--permission-mode", "dontAsk", "--tools", "Read,Grep,Glob"];

const list = (flag: string, tools: readonly string[]) => (tools.length > 0 ? [flag, tools.join(",")] : []);

function args(request: Request, options: ClaudeOptions, toFile: (name: string, text: string) => string): string[] {
  const { role, model, dir, resume, env, schema, maxCost } = request;
  const worker = ["--permission-mode", options.permission_mode, ...list("--allowedTools", options.allowed_tools)];
  const instructions = instructionsIn(dir, ["CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md"]);
  const settings = { ...only(userSettings(env), LOGIN), ...withPermissions(request, options) };
  return [
    // Without partial messages, it prints nothing while its model writes a large file.
    ...["-p", "--output-format", "stream-json", "--verbose", "--include-partial-messages"],
    ...["--model", model ?? DEFAULT_MODEL, "--max-turns", String(options.max_turns)],
    ...(options.variant ? ["--effort", options.variant] : []),
    ...(maxCost === undefined ? [] : ["--max-budget-usd", String(maxCost)]),
    // Leaving out the project's settings stops its hooks, but also its CLAUDE.md, which --add-dir brings back.
    ...["--setting-sources", "", "--add-dir", dir],
    ...(instructions?.endsWith("AGENTS.md") ? ["--append-system-prompt-file", instructions] : []),
    ...["--settings", toFile("settings.json", JSON.stringify(settings))],
    ...["--strict-mcp-config", "--mcp-config", toFile("mcp.json", JSON.stringify(options.mcp))],
    ...(role === "worker" ? worker : READ_ONLY),
    ...list("--disallowedTools", options.disallowed_tools),
    // The schema becomes a tool's, which must be of an object. The CLI refuses the draft that zod names in `$schema`.
    ...(table(schema).type === "object"
      ? ["--json-schema", JSON.stringify({ ...table(schema), $schema: undefined })]
      : []),
    ...(resume ? ["--resume", resume.session] : []),
  ];
}

function environment({ env }: Request): Env {
  // This is where a gateway or a cloud provider is named. Another PATH would lose the git guard.
  const { PATH: _, ...theirs } = variablesIn(userSettings(env));
  return {
    // Left alone, it retries for three minutes. The host retries later, and knows of the other workers.
    CLAUDE_CODE_MAX_RETRIES: env.CLAUDE_CODE_MAX_RETRIES ?? "3",
    ...theirs,
    CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: "1",
    // What it noted there would be read as instructions by every later session in this repository.
    CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
  };
}

const cli = defineCliAdapter({
  name: "claude",
  command: "claude",
  install: "npm install -g @anthropic-ai/claude-code",
  defaultModel: DEFAULT_MODEL,
  openSession: (session) => ["claude", "--setting-sources", "user", "--resume", session],
  capabilities: { resume: true, liveUsage: true, cost: true, readOnly: true, schema: true },
  options: claudeOptions,
  env: environment,
  args,
  parse: translateClaude,
  statePaths: claudeState,
  access: claudeAccess,
});

/** Claude Code, run headless. */
export const claude: Adapter = {
  ...cli,
  async *run(request, host) {
    yield* withJobWait(cli.run(request, host), timeoutMs(parseOptions(claudeOptions, request.options).job_wait));
  },
};
