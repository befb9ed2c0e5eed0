import { BaseCommand } from "../base-command.js";
import { costLines } from "../printers/bill.js";

export class Cost extends BaseCommand {
  static override summary = "Show what the agents cost: by unit, by model and in all";
  static override description = "The figures are the agents' own. A cost that no agent reported is unknown, never $0.";
  static override examples = ["flywheel cost", "flywheel cost --json"];

  async run() {
    const { flags } = await this.parse(Cost);
    const cost = (await this.read(flags.dir)).cost();
    this.print(...costLines(cost));
    return cost;
  }
}
