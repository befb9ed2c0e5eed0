import { BaseCommand } from "../base-command.js";
import { task } from "../flags.js";

export class Diff extends BaseCommand {
  static override summary = "Show a unit's change, even while its agent is at work";
  static override examples = ["flywheel diff login"];
  static override args = { task };

  async run() {
    const { args, flags } = await this.parse(Diff);
    const result = await (await this.open(flags.dir)).diff(args.task);
    this.printText(result.diff);
    return result;
  }
}
