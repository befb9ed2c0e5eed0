import { BaseCommand } from "../../base-command.js";
import { argument } from "../../flags.js";
import { key, showValue } from "./get.js";

export class ConfigSet extends BaseCommand {
  static override summary = "Change one setting";
  static override examples = [
    "flywheel config set max_parallel 8",
    'flywheel config set integration.gates "npm run build ;; npm test"',
  ];
  static override args = {
    key,
    value: argument("Text, JSON, or a list split on ;; (null goes back to the default)"),
  };

  async run() {
    const { args, flags } = await this.parse(ConfigSet);
    const say = (key: string, value: unknown) =>
      this.print(value === undefined ? `${key} is no longer set` : `${key} = ${showValue(value)}`);
    const factory = await this.open(flags.dir);
    const value = factory.settings.set(args.key, args.value, say);
    say(args.key, value);
    if (factory.isDriven())
      this.printAside("note: the drive or controller that is running will not see this until you start it again");
    return { key: args.key, value: value ?? null };
  }
}
