import { BaseCommand } from "../../base-command.js";

export class FeedbackRegen extends BaseCommand {
  static override summary = "Write .flywheel/learnings.md anew from the ledger";
  static override examples = ["flywheel feedback regen"];

  async run() {
    const { flags } = await this.parse(FeedbackRegen);
    const written = await (await this.open(flags.dir)).feedback.regen();
    this.print(`wrote ${written.path}`);
    return written;
  }
}
