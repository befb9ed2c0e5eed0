/**
 * A tool that the model calls, by Claude Code's name for it. Each dialect turns it into its own CLI's tool. A relative
 * `file_path` is taken from the agent's directory.
 */
export type ToolCall =
  | { readonly tool: "Write"; readonly input: { readonly file_path: string; readonly content: string } }
  | { readonly tool: "Read"; readonly input: { readonly file_path: string } }
  | {
      readonly tool: "Edit";
      readonly input: { readonly file_path: string; readonly old_string: string; readonly new_string: string };
    }
  | { readonly tool: "Bash"; readonly input: { readonly command: string } }
  /** The tool of `MCP_SERVER`, under the name `ours`. */
  | { readonly tool: "mcp__ours__note"; readonly input: object };

/** What the model says and calls. Text alone ends its turn. The Messages API passes on a tool of any name. */
export type Message = { readonly text: string } | (ToolCall & { readonly text?: string });

/** A request that fails. */
export interface HttpError {
  readonly status: number;
  readonly message?: string;
  /** In place of the API's usual one. */
  readonly body?: object;
  readonly headers?: Readonly<Record<string, string>>;
}

/** `usageLimitUntil` is the API's own refusal of a plan that is used up. `hang` leaves the request unanswered. */
export type Reply = Message | HttpError | { readonly usageLimitUntil: Date } | { readonly hang: true };

/** What every message reports that it used. Only the Messages API reports the cache writes. */
export const TOKENS_PER_REPLY = { input: 100, output: 10, reasoning: 0, cache_read: 1000, cache_write: 50 } as const;
