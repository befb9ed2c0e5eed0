import { createRequire } from "node:module";
import { BaseCommand } from "../base-command.js";
import { session } from "../flags.js";
import type * as Chunk from "../mcp/serve.js";
import { packageRoot } from "../package-root.js";

export class Mcp extends BaseCommand {
  static override summary = "Serve the factory to a lead agent, over MCP on stdio";
  static override description =
    "An agent starts this itself, once it is in the agent's list of MCP servers. Its tools read the floor, plan and dispatch, under the same rules as the commands. What they start stops when the agent leaves, with its work kept.";
  static override examples = ["flywheel mcp", "flywheel mcp --dir ~/code/shop --session lead-1"];
  static override enableJsonFlag = false;
  static override flags = { session };

  async run() {
    const { dir, session } = (await this.parse(Mcp)).flags;
    const { serve }: typeof Chunk = createRequire(packageRoot)("./dist/mcp.cjs");
    await serve({
      version: this.config.version,
      session,
      open: () => this.open(dir),
      read: () => this.read(dir),
      path: (given) => this.path(given, dir),
      notice: (lines) => this.printAside(...lines),
      signal: this.interruption(),
    });
  }
}
