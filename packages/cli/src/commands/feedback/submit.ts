import { Flags } from "@oclif/core";
import { BaseCommand } from "../../base-command.js";
import { session } from "../../flags.js";

export class FeedbackSubmit extends BaseCommand {
  static override summary = "Send the learnings about flywheel itself to feedback.upstream, as an issue";
  static override description = "It shows the redacted text, and sends it only with --yes.";
  static override examples = ["flywheel feedback submit", "flywheel feedback submit --yes"];
  static override flags = { yes: Flags.boolean({ summary: "Send what is shown" }), session };

  async run() {
    const { flags } = await this.parse(FeedbackSubmit);
    const submitted = await (await this.openAloud(flags.dir)).feedback.submit({
      yes: flags.yes,
      session: flags.session,
      signal: this.interruption(),
      show: ({ upstream, title, text }) => this.print(`to: ${upstream}`, `title: ${title}`, "", ...text.split("\n")),
    });
    const { ids, left } = submitted;
    if (left.length > 0) this.print(`${left.join(", ")} did not fit in this issue: submit again, or use export`);
    else if (ids.length === 0) this.print("nothing to send: no flywheel learning stands unsent");
    return submitted;
  }
}
