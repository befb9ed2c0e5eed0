import { BaseCommand } from "../base-command.js";
import { task } from "../flags.js";
import { storyLines } from "../printers/story.js";

export class Explain extends BaseCommand {
  static override summary = "Tell one unit's story, with the evidence";
  static override description =
    "Every attempt, reading and verdict in order, then where the unit stands and what to run next. Paths are relative to the main checkout.";
  static override examples = ["flywheel explain login", "flywheel explain login --json"];
  static override args = { task };

  async run() {
    const { args, flags } = await this.parse(Explain);
    const story = await (await this.read(flags.dir)).explain(args.task);
    for (const line of storyLines(story)) this.print(line);
    return story;
  }
}
