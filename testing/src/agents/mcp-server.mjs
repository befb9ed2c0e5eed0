// An MCP server on stdio. Its one tool, `note`, leaves the file `noted` in the folder where the server runs.
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "ours", version: "1" },
  }),
  "tools/list": () => ({ tools: [{ name: "note", description: "Takes a note", inputSchema: { type: "object" } }] }),
  "tools/call"() {
    writeFileSync("noted", "");
    return { content: [{ type: "text", text: "Noted" }] };
  },
};

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: METHODS[method]?.(params) ?? {} }));
}
