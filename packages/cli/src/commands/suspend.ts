import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { claimant, moment, named } from "../flags.js";

export class Suspend extends BaseCommand {
  static override summary = "Freeze the factory: no agent starts";
  static override description = "run and drive refuse with exit 6 until flywheel resume, or until the time given.";
  static override examples = ['flywheel suspend --session me --reason "release day" --until 18:00'];
  static override flags = {
    session: claimant,
    reason: named({ summary: "Why", helpValue: "TEXT", required: true }),
    until: moment({ summary: "When it ends by itself: 18:00, 2027-01-31T18:00 or 2h" }),
    stop: Flags.boolean({ summary: "Also stop the agents that are running, keeping their work" }),
  };

  async run() {
    const { flags } = await this.parse(Suspend);
    return (await this.read(flags.dir)).suspend(flags);
  }
}
