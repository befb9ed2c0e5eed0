import { BaseCommand } from "../../base-command.js";
import { goalLines } from "../../printers/goals.js";

export class GoalList extends BaseCommand {
  static override summary = "List the goals, and how many of their units have landed";
  static override examples = ["flywheel goal list"];

  async run() {
    const { flags } = await this.parse(GoalList);
    const goals = (await this.read(flags.dir)).goals();
    this.print(...(goals.length > 0 ? goalLines(goals) : ['no goals yet; to add one: flywheel goal add "TITLE"']));
    return goals;
  }
}
