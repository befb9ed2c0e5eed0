import { BaseCommand } from "../../base-command.js";
import { argument } from "../../flags.js";
import { goalLines } from "../../printers/goals.js";
import { titled } from "../../printers/titled.js";

export class GoalShow extends BaseCommand {
  static override summary = "Show a goal, with each of its units";
  static override examples = ["flywheel goal show login"];
  static override args = { id: argument("The goal's id") };

  async run() {
    const { args, flags } = await this.parse(GoalShow);
    const goal = (await this.read(flags.dir)).goal(args.id);
    const units = goal.units.map(({ task, status }) => `${task} ${status}`);
    const answers = (goal.answers ?? []).flatMap(({ question, answer }) => [question, `  ${answer}`]);
    const lines = [
      ...goalLines([goal]),
      ...titled("acceptance", goal.acceptance),
      ...titled("assumptions", goal.assumptions ?? []),
      ...titled("answers", answers),
      ...titled("the planner asks", goal.question ? [goal.question] : []),
      ...titled("units", units),
    ];
    for (const line of lines) this.print(line);
    return goal;
  }
}
