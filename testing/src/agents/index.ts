export type { Conversation, ToolResult } from "./conversation.js";
export { type ModelServer, type Script, startModelServer } from "./model-server.js";
export {
  MCP_SERVER,
  type PinnedAgent,
  pinnedAgent,
  pinnedClaude,
  requirePinned,
  requirePinnedClaude,
} from "./pinned-agent.js";
export { AGENT_CLIS, type AgentCli } from "./pinned-clis.js";
export { type Reply, TOKENS_PER_REPLY, type ToolCall } from "./reply.js";
