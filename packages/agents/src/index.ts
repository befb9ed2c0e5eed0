export type { AgentRun, FinishReason } from "./agent-run.js";
export { type Asked, ask, type Question } from "./ask.js";
export { type GuardRequest, guardGit } from "./git-guard/guard-git.js";
export type { Price } from "./price.js";
export { runAgent } from "./run-agent.js";
export type { RunAgentOptions } from "./run-options.js";
