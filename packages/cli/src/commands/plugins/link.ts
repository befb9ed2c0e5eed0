import { Args } from "@oclif/core";
import { AddingCommand } from "../../plugins/adding-command.js";
import { linkPlugin } from "../../plugins/user-store.js";

export class PluginsLink extends AddingCommand {
  static override summary = "Use a plugin from its folder, in all of your repositories";
  static override description = "Install its dependencies first. An edit to it counts at the next command.";
  static override examples = ["flywheel plugins link ../flywheel-adapter-acme"];
  static override args = {
    folder: Args.string({ description: "The plugin's folder", default: ".", ignoreStdin: true }),
  };

  async run() {
    const { args, flags } = await this.parse(PluginsLink);
    return this.report("linked", await linkPlugin(this.path(args.folder, flags.dir)), flags.dir);
  }
}
