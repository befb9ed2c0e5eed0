import { randomUUID } from "node:crypto";
import { type Entry, historyOf } from "../conversation.js";
import { TOKENS_PER_REPLY, type ToolCall } from "../reply.js";
import { type Content, type Dialect, textsOf } from "./dialect.js";
import { openaiErrors } from "./openai-errors.js";

interface Item {
  readonly type?: string;
  readonly role?: string;
  readonly content?: Content;
  readonly output?: Content;
}

interface Request {
  readonly model: string;
  readonly input: readonly Item[];
  readonly tools?: readonly { readonly name?: string; readonly type: string }[];
}

const isReply = (item?: Item) => item?.role === "assistant" || !!item?.type?.endsWith("_call");

function entriesOf(item: Item, index: number, items: readonly Item[]): Entry[] {
  // The text and the call of one reply are items of their own.
  if (isReply(item)) return isReply(items[index - 1]) ? [] : ["reply"];
  if (item.type?.endsWith("_call_output")) return [{ text: textsOf(item.output).join(""), isError: false }];
  return item.role === "user" ? textsOf(item.content).map((prompt) => ({ prompt })) : [];
}

const shell = (cmd: string) => ({ type: "function_call", name: "exec_command", arguments: JSON.stringify({ cmd }) });
const marked = (mark: string, text: string) => text.replace(/\n$/, "").replace(/^/gm, mark);
const patch = (...lines: string[]) => ({
  type: "custom_tool_call",
  name: "apply_patch",
  input: ["*** Begin Patch", ...lines, "*** End Patch"].join("\n"),
});

function callOf({ tool, input }: ToolCall): object {
  if (tool === "Bash") return shell(input.command);
  if (tool === "mcp__ours__note")
    return { type: "function_call", namespace: "mcp__ours", name: "note", arguments: "{}" };
  if (tool === "Read") return shell(`cat '${input.file_path}'`);
  if (tool === "Write") return patch(`*** Add File: ${input.file_path}`, marked("+", input.content));
  return patch(
    `*** Update File: ${input.file_path}`,
    "@@",
    marked("-", input.old_string),
    marked("+", input.new_string),
  );
}

/** OpenAI's Responses API, with the tools that Codex gives gpt-5.5. An `Edit` must be of whole lines. */
export const responses: Dialect = {
  path: /^\/v1\/responses$/,
  ...openaiErrors,

  read(body) {
    const { model, input, tools = [] }: Request = JSON.parse(body);
    return { ...historyOf(input.flatMap(entriesOf)), model, tools: tools.map(({ name, type }) => name ?? type) };
  },

  events(reply) {
    const id = randomUUID();
    const { input, output, cache_read } = TOKENS_PER_REPLY;
    const usage = {
      input_tokens: input + cache_read,
      input_tokens_details: { cached_tokens: cache_read },
      output_tokens: output,
      total_tokens: input + cache_read + output,
    };
    const content = [{ type: "output_text", text: reply.text }];
    const items = [
      ...(reply.text ? [{ type: "message", id: `msg_${id}`, role: "assistant", content }] : []),
      ...("tool" in reply ? [{ call_id: `call_${id}`, ...callOf(reply) }] : []),
    ];
    return [
      { type: "response.created", response: { id } },
      ...items.map((item) => ({ type: "response.output_item.done", item })),
      { type: "response.completed", response: { id, usage } },
    ];
  },
};
