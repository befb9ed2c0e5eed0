/** What the help lists unless it is asked for all, in the order of a day. */
export const everyDay: readonly string[] =
  "init plan drive factory status inbox explain diff approve answer retry report".split(" ");

/** The commands by what a user is doing, in the order of the help. A topic stands for the commands under it. */
export const groups: Readonly<Record<string, readonly string[]>> = {
  "Every day": ["init", "drive", "factory", "inbox", "report"],
  "Setting up": ["demo", "doctor", "config", "adapters", "plugins", "skills", "mcp", "completion", "upgrade"],
  "Ordering work": ["plan", "brief", "lint", "goal", "log"],
  "Settling what waits": ["approve", "reject", "answer", "steer", "take", "retry", "stop", "withdraw"],
  Looking: ["status", "explain", "diff", "logs", "next", "watch", "cost", "stats", "state", "trace", "fleet"],
  Landing: ["land", "ship", "rebase", "revert"],
  "Leading by hand": ["run", "wait", "validate", "supervise", "review", "inspect", "direct", "audit", "gate"],
  "Sharing the lead": ["context", "handoff", "staff", "claim", "release", "claims", "claim-edit", "feedback"],
  "Running unattended": ["controller", "schedule", "suspend", "resume", "recover", "checkpoint", "gc", "node"],
  "Proving it": ["verify", "receipt", "ledger", "hook"],
};
