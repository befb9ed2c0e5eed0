import { randomUUID } from "node:crypto";
import { z } from "zod";
import { commandAccess } from "./access/command-access.js";
import { translateClaude } from "./claude/translate.js";
import { translateCodex } from "./codex/translate.js";
import type { Adapter } from "./contract/adapter.js";
import { parseOptions } from "./contract/parse-options.js";
import { translateOpencode } from "./opencode/translate.js";
import { translatePi } from "./pi/translate.js";
import { commandLine } from "./settings/options.js";
import { notStarted } from "./streams/failure.js";
import { followCli } from "./streams/follow-cli.js";

const FORMATS = { claude: translateClaude, codex: translateCodex, opencode: translateOpencode, pi: translatePi };

const options = z.object({ command: commandLine, format: z.enum(["claude", "codex", "opencode", "pi"]).optional() });

const UNSET = {
  problem: "the worker has no command",
  fix: 'run `flywheel config set command "sh /path/to/worker.sh"`',
};

/** What a shell exits with when it cannot run a program, or cannot find it. */
const NOT_STARTED = new Set([126, 127]);

/**
 * Any shell command as an agent: the prompt is its stdin, the report its stdout, and exit 0 a clean stop. With
 * `format`, its stdout is read as that CLI's stream instead.
 */
export const command: Adapter = {
  name: "command",
  apiVersion: 1,
  capabilities: { resume: false, liveUsage: false, cost: false, readOnly: false, schema: false },
  options,
  statePaths: () => [],
  access: commandAccess,

  probe: async (context) =>
    options.safeParse(context.options).data?.command?.trim() ? { ok: true } : { ok: false, ...UNSET },

  async *run(request, host) {
    const { command: line, format } = parseOptions(options, request.options);
    if (!format) yield { kind: "opaque" };
    if (!line?.trim()) return yield notStarted(UNSET);
    const launch = { command: "/bin/sh", args: ["-c", line] };
    if (format) return yield* followCli(host, launch, request.prompt, FORMATS[format](request));

    yield { kind: "session", session: `command-${randomUUID()}` };
    const agent = host.spawn(launch);
    agent.stdin.end(request.prompt);

    const decoder = new TextDecoder();
    let printed = false;
    for await (const chunk of agent.stdout) {
      printed = true;
      yield { kind: "text", text: decoder.decode(chunk, { stream: true }), continues: true };
    }
    const status = await agent.exit;
    if (!printed && NOT_STARTED.has(status)) return yield { kind: "end", reason: "start-failed" };
    if (printed || status === 0) yield { kind: "step" };
    yield { kind: "end", reason: status === 0 ? "stop" : "error" };
  },
};
