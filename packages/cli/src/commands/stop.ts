import { note, session, task } from "../flags.js";
import { holdLines } from "../printers/hold.js";
import { SettlingCommand } from "../settling-command.js";

export class Stop extends SettlingCommand {
  static override summary = "Stop a unit's agent, and keep its work";
  static override description = "It spends no attempt. Nothing more is started on the unit until flywheel retry.";
  static override examples = ["flywheel stop login"];
  static override args = { task };
  static override flags = { session, note };

  async run() {
    const { args, flags } = await this.parse(Stop);
    const options = { ...flags, signal: this.interruption() };
    const stopped = await (await this.openAloud(flags.dir)).stop(args.task, options);
    this.print(...holdLines(stopped.hold, args.task));
    return stopped;
  }
}
