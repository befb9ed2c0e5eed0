import { BaseCommand } from "../base-command.js";
import { claimant, force, task } from "../flags.js";

export class Release extends BaseCommand {
  static override summary = "Drop your claim on a unit";
  static override examples = ["flywheel release hello --session lead-1"];
  static override args = { task };
  static override flags = { session: claimant, force };

  async run() {
    const { args, flags } = await this.parse(Release);
    const released = await (await this.open(flags.dir)).release(args.task, flags);
    this.print(`${args.task} ${released ? "released" : "was not claimed"}`);
    return { task: args.task, released };
  }
}
