import { Flags } from "@oclif/core";
import { BaseCommand } from "../../base-command.js";
import { attempt, task } from "../../flags.js";

export class CheckpointRestore extends BaseCommand {
  static override summary = "Put an attempt's files back in the unit's cell";
  static override description = "They are measured again, which spends no attempt.";
  static override examples = ["flywheel checkpoint restore login r1"];
  static override args = { task, attempt };
  static override flags = { force: Flags.boolean({ summary: "Set aside edits that were made in the cell by hand" }) };

  async run() {
    const { args, flags } = await this.parse(CheckpointRestore);
    const restored = await (await this.openAloud(flags.dir)).checkpoints.restore(args.task, { ...args, ...flags });
    if (restored.leftovers) this.print(`the edits in its cell are kept at ${restored.leftovers}`);
    return restored;
  }
}
