import { short } from "@flywheel-factory/tui";
import { BaseCommand } from "../../base-command.js";
import { optionalTask } from "../../flags.js";
import { columns } from "../../printers/columns.js";

export class CheckpointList extends BaseCommand {
  static override summary = "List the snapshots of units' attempts";
  static override examples = ["flywheel checkpoint list", "flywheel checkpoint list login"];
  static override args = { task: optionalTask };

  async run() {
    const { args, flags } = await this.parse(CheckpointList);
    const checkpoints = await (await this.open(flags.dir)).checkpoints.list(args.task);
    const rows = checkpoints.map(({ task, attempt, commit, at }) => [task, attempt, short(commit), at]);
    this.print(...(rows.length > 0 ? columns([["UNIT", "ATTEMPT", "COMMIT", "SAVED"], ...rows]) : ["no checkpoints"]));
    return checkpoints;
  }
}
