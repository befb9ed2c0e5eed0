import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { direction, directionOf, named, session, task } from "../flags.js";

export class Direct extends BaseCommand {
  static override summary = "Review a failed unit's direction, and act on the decision";
  static override description =
    "Asks the director now. To be the director yourself, read --prompt and hand in --answer. A unit that is out of attempts gets new ones.";
  static override examples = [
    "flywheel direct login",
    "flywheel direct login --prompt",
    "flywheel direct login --answer answer.json",
  ];
  static override args = { task };
  static override flags = {
    prompt: Flags.boolean({
      summary: "Print what the director would be asked, and change nothing",
      exclusive: ["answer"],
    }),
    answer: named({ summary: "Act on the answer in this file", helpValue: "FILE" }),
    ...direction,
    session,
  };

  async run() {
    const { args, flags } = await this.parse(Direct);
    const factory = await this.openAloud(flags.dir);
    if (flags.prompt) {
      const prompt = await factory.directionPrompt(args.task);
      this.print(...prompt.trimEnd().split("\n"));
      return { prompt };
    }
    const { readUserFile } = await import("@flywheel-factory/controller");
    return factory.direct(args.task, {
      answer: flags.answer && readUserFile(this.path(flags.answer, flags.dir)),
      session: flags.session,
      flywheel: directionOf(flags),
      signal: this.interruption(),
    });
  }
}
