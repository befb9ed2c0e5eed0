import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";

export class Handoff extends BaseCommand {
  static override summary = "Write a summary of the factory into flywheel.md";
  static override description = "Only the marked block is rewritten. What you wrote around it stays as it is.";
  static override examples = ["flywheel handoff", "flywheel handoff --stdout"];
  static override flags = { stdout: Flags.boolean({ summary: "Print the summary, and write nothing" }) };

  async run() {
    const { flags } = await this.parse(Handoff);
    const handoff = await (await this.read(flags.dir)).handoff({ write: !flags.stdout });
    if (handoff.path) this.print(`wrote ${handoff.path}`);
    else for (const line of handoff.markdown.split("\n")) this.print(line);
    return handoff;
  }
}
