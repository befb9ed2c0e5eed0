import { Args } from "@oclif/core";
import { BaseCommand } from "../../base-command.js";

export class FleetRemove extends BaseCommand {
  static override summary = "Take a factory off the fleet's list, and leave its files alone";
  static override examples = ["flywheel fleet remove shop"];
  static override enableJsonFlag = true;
  static override args = {
    name: Args.string({ description: "Its name or its path", required: true, ignoreStdin: true }),
  };

  async run() {
    const { args } = await this.parse(FleetRemove);
    const { openFleet } = await import("@flywheel-factory/controller/fleet");
    const removed = await openFleet().remove(args.name);
    this.print(`removed ${removed.name}; ${removed.path} is left as it is`);
    return removed;
  }
}
