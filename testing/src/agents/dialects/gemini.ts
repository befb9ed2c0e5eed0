import { type Entry, historyOf } from "../conversation.js";
import { TOKENS_PER_REPLY, type ToolCall } from "../reply.js";
import type { Dialect } from "./dialect.js";

interface Part {
  readonly text?: string;
  readonly functionResponse?: { readonly response: { readonly output?: string; readonly error?: string } };
}

interface Request {
  readonly contents: readonly { readonly role: string; readonly parts: readonly Part[] }[];
  readonly tools?: readonly { readonly functionDeclarations?: readonly { readonly name: string }[] }[];
}

const PATH = /^\/v1beta\/models\/(.+):streamGenerateContent$/;
const TOOLS = {
  Write: "write_file",
  Read: "read_file",
  Edit: "replace",
  Bash: "run_shell_command",
  mcp__ours__note: "mcp_ours_note",
};
const STATUSES: Readonly<Record<number, string>> = { 401: "UNAUTHENTICATED", 429: "RESOURCE_EXHAUSTED" };

function entryOf({ text = "", functionResponse }: Part): Entry {
  if (!functionResponse) return { prompt: text };
  const { output = "", error } = functionResponse.response;
  return { text: error ?? output, isError: error !== undefined };
}

const callOf = ({ tool, input }: ToolCall) => ({
  functionCall: { name: TOOLS[tool], args: tool === "Edit" ? { ...input, instruction: "Change it" } : input },
});

/** Google's Gemini API, with the tools of Gemini CLI. */
export const gemini: Dialect = {
  path: PATH,

  read(body, path) {
    const { contents, tools = [] }: Request = JSON.parse(body);
    return {
      ...historyOf(contents.flatMap(({ role, parts }): Entry[] => (role === "model" ? ["reply"] : parts.map(entryOf)))),
      model: PATH.exec(path)?.[1] ?? "",
      tools: tools.flatMap(({ functionDeclarations = [] }) => functionDeclarations.map(({ name }) => name)),
    };
  },

  events(reply) {
    const parts = [...(reply.text ? [{ text: reply.text }] : []), ...("tool" in reply ? [callOf(reply)] : [])];
    const { input, output, cache_read } = TOKENS_PER_REPLY;
    const usageMetadata = {
      promptTokenCount: input + cache_read,
      cachedContentTokenCount: cache_read,
      candidatesTokenCount: output,
      totalTokenCount: input + cache_read + output,
    };
    return [{ candidates: [{ index: 0, content: { role: "model", parts }, finishReason: "STOP" }], usageMetadata }];
  },

  error: (code, message) => ({ error: { code, message, status: STATUSES[code] ?? "INTERNAL" } }),

  usageLimit() {
    const violations = [{ quotaId: "GenerateRequestsPerDayPerProjectPerModel" }];
    const details = [{ "@type": "type.googleapis.com/google.rpc.QuotaFailure", violations }];
    return {
      body: { error: { code: 429, message: "You exceeded your current quota", status: STATUSES[429], details } },
    };
  },
};
