import { Flags } from "@oclif/core";
import { DrivingCommand } from "../driving-command.js";
import { usage } from "../fail.js";
import { accept, direction, directionOf, dollars, moment, named, onto } from "../flags.js";

export class Drive extends DrivingCommand {
  static override summary = "Turn the briefs into measured commits, unattended";
  static override description =
    "Plans each brief in .flywheel/briefs/, runs agents in their own cells, measures their work, sends failures back and lands what passes. Ends when nothing can move, with exit 0 only if every unit landed and no goal's acceptance failed. After any interruption, run it again.";
  static override examples = [
    "flywheel drive",
    "flywheel drive --issues flywheel --watch",
    "flywheel drive --onto night --budget 20 --until 07:00",
    'flywheel drive --goal "Users can log in" --accept "npm test"',
  ];
  static override flags = {
    onto,
    goal: named({ summary: "Plan this goal first, unless it has been planned", helpValue: "SENTENCE" }),
    accept,
    id: named({ summary: "The goal's id (default: goal-N)", helpValue: "ID" }),
    tmux: Flags.boolean({ summary: "Show the director, the worker and the verifier in tmux panes" }),
    flywheel: Flags.option({
      summary: "Review a unit's direction when its code fails",
      options: ["off", "on-fail"] as const,
    })(),
    ...direction,
    budget: dollars({ summary: "Stop the agents once this drive has spent so much" }),
    until: moment({ summary: "Stop the agents at this time: 07:30, 2027-01-31T07:30 or 8h" }),
    ship: Flags.boolean({ summary: "Land each unit through a pull request", exclusive: ["no-land"] }),
    issues: named({
      summary: "Also build the open issues with this label; implies --ship",
      helpValue: "LABEL",
      // As `exclusive`, which oclif would garble in the usage.
      relationships: [{ type: "none", flags: ["no-land"] }],
    }),
    approve: Flags.boolean({ summary: "Park each unit that passes, until you approve it" }),
    watch: Flags.boolean({
      summary: "Stay up, and act on new briefs, answers and approvals at once",
      exclusive: ["dry-run"],
    }),
    "no-land": Flags.boolean({ summary: "Stop at passed; a later drive, or land --all, lands the units" }),
    "dry-run": Flags.boolean({ summary: "Print what would be used, and change nothing" }),
  };

  async run() {
    const { flags } = await this.parse(Drive);
    if (!flags.goal && (flags.accept || flags.id)) throw usage("--accept and --id belong to a goal", 'add --goal "…"');
    if (flags.issues?.includes(",")) throw usage("--issues takes one label", "leave out the comma");
    const goal =
      flags.goal === undefined ? undefined : { sentence: flags.goal, id: flags.id, acceptance: flags.accept };
    return this.drive(
      { dir: flags.dir },
      {
        ...flags,
        goal,
        flywheel: { mode: flags.flywheel, ...directionOf(flags) },
        ship: flags.ship || flags.issues ? { version: this.config.version } : undefined,
        noLand: flags["no-land"],
        dryRun: flags["dry-run"],
      },
    );
  }
}
