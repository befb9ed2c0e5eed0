import { BaseCommand } from "../../base-command.js";

export class ConfigShow extends BaseCommand {
  static override summary = "Print the whole config, with its defaults";
  static override examples = ["flywheel config show"];

  async run() {
    const { flags } = await this.parse(ConfigShow);
    const config = (await this.open(flags.dir)).settings.show();
    this.print(...JSON.stringify(config, null, 2).split("\n"));
    return config;
  }
}
