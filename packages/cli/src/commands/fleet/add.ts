import { resolve } from "node:path";
import { BaseCommand } from "../../base-command.js";
import { named, optionalArgument } from "../../flags.js";

export class FleetAdd extends BaseCommand {
  static override summary = "Add a factory to the fleet";
  static override examples = ["flywheel fleet add", "flywheel fleet add ~/src/shop --name shop"];
  static override args = { path: optionalArgument("Any folder of its repository (default: this one)") };
  static override flags = {
    name: named({ summary: "What to call it (default: its folder's name)", helpValue: "NAME" }),
  };

  async run() {
    const { args, flags } = await this.parse(FleetAdd);
    const { openFleet } = await import("@flywheel-factory/controller/fleet");
    const added = await openFleet().add(resolve(flags.dir, args.path ?? "."), flags.name);
    this.print(`the fleet has ${added.name}, at ${added.path}`);
    return added;
  }
}
