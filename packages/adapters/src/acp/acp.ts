import { merged } from "../access/combine.js";
import { commandAccess } from "../access/command-access.js";
import type { Adapter } from "../contract/adapter.js";
import { parseOptions } from "../contract/parse-options.js";
import { emitted } from "../streams/emitted.js";
import { notStarted } from "../streams/failure.js";
import { geminiAccess, geminiHome } from "./gemini.js";
import { acpOptions } from "./options.js";

const UNSET = {
  problem: "the worker has no command",
  fix: 'run `flywheel config set command "gemini --acp --skip-trust"`, or name another agent that speaks ACP',
};

/** Any agent that speaks the Agent Client Protocol on its stdin and stdout. */
export const acp: Adapter = {
  name: "acp",
  apiVersion: 1,
  capabilities: { resume: true, liveUsage: false, cost: false, readOnly: true, schema: false },
  options: acpOptions,
  // The protocol does not say where an agent keeps its state. Another agent's goes in `sandbox.writable`.
  statePaths: (env) => [geminiHome(env)],
  access: (context) => merged([commandAccess(context), { settings: geminiAccess(context).settings }]),

  probe: async ({ options }) =>
    acpOptions.safeParse(options).data?.command?.trim() ? { ok: true } : { ok: false, ...UNSET },

  async *run(request, host) {
    const options = parseOptions(acpOptions, request.options);
    if (!options.command?.trim()) return yield notStarted(UNSET);
    // Only a run pays for loading the SDK.
    const { converse } = await import("./converse.js");
    const agent = host.spawn({ command: "/bin/sh", args: ["-c", options.command], env: { PWD: request.dir } });
    yield* emitted((emit) => converse({ request, options, agent, signal: host.signal, emit }));
  },
};
