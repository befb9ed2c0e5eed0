import { BaseCommand } from "../../base-command.js";
import { argument } from "../../flags.js";
import { uninstallPlugin } from "../../plugins/user-store.js";

export class PluginsUninstall extends BaseCommand {
  static override summary = "Remove a plugin that you installed or linked";
  static override examples = ["flywheel plugins uninstall flywheel-adapter-acme"];
  static override args = { package: argument("The package's name") };

  async run() {
    const { args } = await this.parse(PluginsUninstall);
    uninstallPlugin(args.package);
    this.print(`removed ${args.package}`);
    return { package: args.package };
  }
}
