import { BaseCommand } from "../../base-command.js";
import { listLines } from "../../printers/fleet.js";

export class FleetList extends BaseCommand {
  static override summary = "List the fleet's factories";
  static override examples = ["flywheel fleet list", "flywheel fleet list --json"];

  async run() {
    await this.parse(FleetList);
    const { openFleet } = await import("@flywheel-factory/controller/fleet");
    const roots = openFleet().list();
    this.print(...listLines(roots));
    return { roots };
  }
}
