import { Flags } from "@oclif/core";
import { BaseCommand } from "../../base-command.js";
import { usage } from "../../fail.js";
import { accept, argument, note, session } from "../../flags.js";

export class GoalSet extends BaseCommand {
  static override summary = "Set a goal's status, or replace its acceptance commands";
  static override examples = ['flywheel goal set login --status met --note "tried it on staging"'];
  static override args = { id: argument("The goal's id") };
  static override flags = {
    status: Flags.option({
      summary: "The new status",
      options: ["met", "failed", "abandoned", "active"] as const,
    })(),
    accept,
    session,
    note,
  };

  async run() {
    const { args, flags } = await this.parse(GoalSet);
    const { dir, status, accept: acceptance, session, note } = flags;
    if (!status && !acceptance) throw usage("there is nothing to set", "give --status or --accept");
    return (await this.read(dir)).setGoal(args.id, { status, acceptance, session, note });
  }
}
