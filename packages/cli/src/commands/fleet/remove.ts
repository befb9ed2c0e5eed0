import { BaseCommand } from "../../base-command.js";
import { argument } from "../../flags.js";

export class FleetRemove extends BaseCommand {
  static override summary = "Take a factory off the fleet's list, and leave its files alone";
  static override examples = ["flywheel fleet remove shop"];
  static override args = { name: argument("Its name or its path") };

  async run() {
    const { args } = await this.parse(FleetRemove);
    const { openFleet } = await import("@flywheel-factory/controller/fleet");
    const removed = await openFleet().remove(args.name);
    this.print(`removed ${removed.name}; ${removed.path} is left as it is`);
    return removed;
  }
}
