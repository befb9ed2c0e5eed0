import { randomUUID } from "node:crypto";
import { type Entry, historyOf } from "../conversation.js";
import { TOKENS_PER_REPLY, type ToolCall } from "../reply.js";
import { type Content, type Dialect, textsOf } from "./dialect.js";
import { openaiErrors } from "./openai-errors.js";

interface Request {
  readonly model: string;
  readonly messages: readonly { readonly role: string; readonly content?: Content }[];
  readonly tools?: readonly { readonly function: { readonly name: string } }[];
}

const nameOf = ({ tool }: ToolCall) => (tool === "mcp__ours__note" ? "ours_note" : tool.toLowerCase());

function opencodeArguments({ tool, input }: ToolCall): object {
  if (tool === "Bash") return { ...input, description: "Run it" };
  if (tool === "mcp__ours__note") return input;
  const { file_path: filePath } = input;
  if (tool === "Edit") return { filePath, oldString: input.old_string, newString: input.new_string };
  return tool === "Write" ? { filePath, content: input.content } : { filePath };
}

function piArguments({ tool, input }: ToolCall): object {
  if (tool === "Bash" || tool === "mcp__ours__note") return input;
  const { file_path: path } = input;
  if (tool === "Edit") return { path, edits: [{ oldText: input.old_string, newText: input.new_string }] };
  return tool === "Write" ? { path, content: input.content } : { path };
}

/** OpenAI's Chat Completions API, with the tools of OpenCode or of pi. */
export const chatCompletions: Dialect = {
  path: /^\/v1\/chat\/completions$/,
  ...openaiErrors,

  read(body) {
    const { model, messages, tools = [] }: Request = JSON.parse(body);
    const entries = messages.flatMap(({ role, content }): Entry[] => {
      if (role === "tool") return [{ text: textsOf(content).join(""), isError: false }];
      if (role === "user") return textsOf(content).map((prompt) => ({ prompt }));
      return role === "assistant" ? ["reply"] : [];
    });
    return { ...historyOf(entries), model, tools: tools.map((tool) => tool.function.name) };
  },

  events(reply, { model, body }) {
    const id = randomUUID();
    const chunk = (delta: object, finish_reason: string | null) => ({
      ...{ id, model, object: "chat.completion.chunk" },
      choices: [{ index: 0, delta, finish_reason }],
    });
    const argumentsOf = body.includes('"filePath":{') ? opencodeArguments : piArguments;
    const call = "tool" in reply && { name: nameOf(reply), arguments: JSON.stringify(argumentsOf(reply)) };
    const { input, output, cache_read } = TOKENS_PER_REPLY;
    const usage = {
      prompt_tokens: input + cache_read,
      prompt_tokens_details: { cached_tokens: cache_read },
      completion_tokens: output,
      total_tokens: input + cache_read + output,
    };
    return [
      chunk({ role: "assistant", content: reply.text }, null),
      ...(call
        ? [chunk({ tool_calls: [{ index: 0, id: `call_${id}`, type: "function", function: call }] }, null)]
        : []),
      { ...chunk({}, call ? "tool_calls" : "stop"), usage },
      "[DONE]",
    ];
  },
};
