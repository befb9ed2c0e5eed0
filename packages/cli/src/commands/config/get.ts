import { BaseCommand } from "../../base-command.js";
import { argument } from "../../flags.js";

export const key = argument("A dotted key; a bare worker key such as model is the first worker's");

export const showValue = (value: unknown): string =>
  typeof value === "string" ? value : (JSON.stringify(value) ?? "");

export class ConfigGet extends BaseCommand {
  static override summary = "Print one setting";
  static override examples = ["flywheel config get model", "flywheel config get limits.max_attempts"];
  static override args = { key };

  async run() {
    const { args, flags } = await this.parse(ConfigGet);
    const value = (await this.open(flags.dir)).settings.get(args.key);
    this.print(showValue(value));
    return { key: args.key, value: value ?? null };
  }
}
