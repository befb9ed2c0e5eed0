import { BaseCommand } from "../../base-command.js";

export class ConfigValidate extends BaseCommand {
  static override summary = "Check the config";
  static override examples = ["flywheel config validate"];

  async run() {
    const { flags } = await this.parse(ConfigValidate);
    const warnings = (await this.open(flags.dir)).settings.validate();
    this.print(...warnings.map((warning) => `warning: ${warning}`), "config ok");
    return { valid: true, warnings };
  }
}
