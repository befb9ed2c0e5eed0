import { safeJson } from "@flywheel-factory/tui";
import type { CallToolResult, McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import { troubleIn } from "../fail.js";

interface Tool<Input extends z.ZodRawShape> {
  readonly description: string;
  readonly input: Input;
  readonly readOnly?: boolean;
  /** `signal` aborts if the client cancels the call. */
  call(input: z.output<z.ZodObject<Input>>, signal: AbortSignal): Promise<object>;
}

function reply(value: object, isError: boolean): CallToolResult {
  const text = safeJson(value);
  return { isError, content: [{ type: "text", text }], structuredContent: JSON.parse(text) };
}

/** A tool to register. It answers as a command does with `--json`, errors included, and refuses an unknown key. */
export function tool<Input extends z.ZodRawShape>(name: string, { description, input, readOnly, call }: Tool<Input>) {
  const inputSchema: z.ZodObject = z.strictObject(input);
  return (server: McpServer): void => {
    server.registerTool(
      name,
      { description, inputSchema, annotations: { readOnlyHint: !!readOnly } },
      (given, context) =>
        call(given as z.output<z.ZodObject<Input>>, context.mcpReq.signal).then(
          (value) => reply(value, false),
          (error) => reply({ error: troubleIn(error?.name === "AbortError" ? error.cause : error) }, true),
        ),
    );
  };
}
