import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { attempt, named, task } from "../flags.js";

export class Logs extends BaseCommand {
  static override summary = "Show what a unit's agent said and did, or a gate's output";
  static override examples = ["flywheel logs login --follow", "flywheel logs login r1 --gate 2"];
  static override enableJsonFlag = false;
  static override args = { task, attempt };
  static override flags = {
    follow: Flags.boolean({ char: "f", summary: "Go on until the attempt ends", exclusive: ["gate"] }),
    gate: named({ summary: "Show this gate's latest output", helpValue: "N" }),
  };

  async run() {
    const { args, flags } = await this.parse(Logs);
    const factory = await this.open(flags.dir);
    for await (const line of factory.logs(args.task, { ...flags, attempt: args.attempt })) this.printText(line);
  }
}
