import { BaseCommand } from "../base-command.js";
import { actionLines } from "../printers/action.js";

export class Next extends BaseCommand {
  static override summary = "Show what the line would do next, and why";
  static override examples = ["flywheel next"];

  async run() {
    const { flags } = await this.parse(Next);
    const factory = await this.open(flags.dir);
    const actions = factory.next(await factory.unusableBriefs());
    this.print(...actionLines(actions));
    return actions;
  }
}
