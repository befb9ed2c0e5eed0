import { geminiAccess } from "../acp/gemini.js";
import { claudeAccess } from "../claude/access.js";
import { codexAccess } from "../codex/access.js";
import type { Access, ProbeContext } from "../contract/adapter.js";
import { opencodeAccess } from "../opencode/access.js";
import { piAccess } from "../pi/access.js";
import { merged } from "./combine.js";
import { modelAccess } from "./providers.js";

const AGENTS = {
  claude: claudeAccess,
  codex: codexAccess,
  gemini: geminiAccess,
  opencode: opencodeAccess,
  pi: piAccess,
};

/** For a command line: the access of the agents that it or its format names or, if it names none, of its model. */
export function commandAccess(context: ProbeContext): Access {
  const words = `${context.options.command} ${context.options.format}`.split(/[^a-z]+/);
  const named = Object.entries(AGENTS).flatMap(([name, access]) => (words.includes(name) ? access(context) : []));
  return named.length > 0 ? merged(named) : modelAccess(context);
}
