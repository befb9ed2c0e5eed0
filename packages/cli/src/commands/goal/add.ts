import { Flags } from "@oclif/core";
import { BaseCommand } from "../../base-command.js";
import { accept, argument, note, repeated, session } from "../../flags.js";

export class GoalAdd extends BaseCommand {
  static override summary = "Record a goal that units work towards";
  static override examples = [
    'flywheel goal add "Users can log in" --id login --accept "npm test" --require form,session',
  ];
  static override args = { title: argument("The goal, in a line") };
  static override flags = {
    id: Flags.string({ summary: "Its id (default: goal-N)", helpValue: "ID" }),
    accept,
    require: Flags.string({ summary: "A unit that it needs", helpValue: "ID", delimiter: ",", ...repeated }),
    session,
    note,
  };

  async run() {
    const { args, flags } = await this.parse(GoalAdd);
    const { dir, id, accept: acceptance, require: required, session, note } = flags;
    return (await this.read(dir)).addGoal(args.title, { id, acceptance, required, session, note });
  }
}
