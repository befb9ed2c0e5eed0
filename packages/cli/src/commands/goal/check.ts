import { BaseCommand } from "../../base-command.js";
import { EXIT } from "../../exit-codes.js";
import { argument, onto } from "../../flags.js";
import { goalCheckLines } from "../../printers/goal-check.js";

export class GoalCheck extends BaseCommand {
  static override summary = "Run a goal's acceptance commands on the branch's tip";
  static override description = "Marks the goal met if they pass, and exits 5 if not. A drive does this at its end.";
  static override examples = ["flywheel goal check login"];
  static override args = { id: argument("The goal's id") };
  static override flags = { onto };

  async run() {
    const { args, flags } = await this.parse(GoalCheck);
    const factory = await this.open(flags.dir);
    const check = await factory.checkGoal(args.id, { onto: flags.onto, signal: this.interruption() });
    this.print(...goalCheckLines(check));
    if (!check.met) process.exitCode = EXIT.gauges;
    return check;
  }
}
