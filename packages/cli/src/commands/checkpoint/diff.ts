import { BaseCommand } from "../../base-command.js";
import { attempt, task } from "../../flags.js";

export class CheckpointDiff extends BaseCommand {
  static override summary = "Show what an attempt had changed";
  static override examples = ["flywheel checkpoint diff login r1"];
  static override args = { task, attempt };

  async run() {
    const { args, flags } = await this.parse(CheckpointDiff);
    const checkpoint = await (await this.open(flags.dir)).checkpoints.diff(args.task, args.attempt);
    this.printText(checkpoint.diff);
    return checkpoint;
  }
}
