import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { duration } from "../flags.js";

export class Gc extends BaseCommand {
  static override summary = "Reclaim idle cells and old refs";
  static override description = "A cell that is in use, or that holds anything without a snapshot, is left alone.";
  static override examples = ["flywheel gc --dry-run", "flywheel gc --older-than 168h"];
  static override flags = {
    "dry-run": Flags.boolean({ summary: "Say what would go, and delete nothing" }),
    "older-than": duration({ summary: "How long a closed unit's refs are kept (default: 720h)" }),
  };

  async run() {
    const { flags } = await this.parse(Gc);
    const dryRun = flags["dry-run"];
    const reclaimed = await (await this.open(flags.dir)).gc({ dryRun, olderThanMs: flags["older-than"] });
    const gone = [...reclaimed.cells, ...reclaimed.refs];
    this.print(
      ...gone.map((name) => `${dryRun ? "would delete" : "deleted"} ${name}`),
      ...reclaimed.kept.map(({ task, reason }) => `kept the cell of ${task}: ${reason}`),
      ...(gone.length === 0 ? ["nothing to reclaim"] : []),
    );
    return reclaimed;
  }
}
