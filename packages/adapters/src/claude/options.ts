import { z } from "zod";
import { timeoutMs, timeoutSchema } from "../settings/duration.js";
import { mcp, settings, variant } from "../settings/options.js";

const GIT_WRITES =
  "add am checkout cherry-pick clean commit fetch merge pull push rebase reset revert stash switch tag update-ref";

/** The keys of a `workers[]` entry that the `claude` adapter reads. A list that is given replaces its default. */
export const claudeOptions = z.object({
  allowed_tools: z.array(z.string().min(1)).default(["Bash"]),
  disallowed_tools: z.array(z.string().min(1)).default(GIT_WRITES.split(" ").map((verb) => `Bash(git ${verb}:*)`)),
  permission_mode: z.enum(["acceptEdits", "bypassPermissions", "default", "dontAsk", "plan"]).default("acceptEdits"),
  max_turns: z.int().positive().default(200),
  job_wait: timeoutSchema.refine((wait) => timeoutMs(wait) <= timeoutMs("1d"), "must be at most 1d").default("5m"),
  mcp,
  settings,
  variant,
});

/** The options with their defaults filled in. */
export type ClaudeOptions = z.infer<typeof claudeOptions>;
