import { Flags } from "@oclif/core";
import { BaseCommand } from "../../base-command.js";
import { attempt, task } from "../../flags.js";

export class CheckpointDrop extends BaseCommand {
  static override summary = "Delete an attempt's snapshot";
  static override examples = ["flywheel checkpoint drop login r1"];
  static override args = { task, attempt };
  static override flags = { force: Flags.boolean({ summary: "Even the one that an open unit would go on from" }) };

  async run() {
    const { args, flags } = await this.parse(CheckpointDrop);
    const dropped = await (await this.open(flags.dir)).checkpoints.drop(args.task, { ...args, ...flags });
    this.print(`dropped ${dropped.task} ${dropped.attempt}, which was ${dropped.commit}`);
    return dropped;
  }
}
