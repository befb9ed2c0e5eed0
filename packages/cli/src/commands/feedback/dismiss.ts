import { Flags } from "@oclif/core";
import { BaseCommand } from "../../base-command.js";
import { argument, session } from "../../flags.js";

export class FeedbackDismiss extends BaseCommand {
  static override summary = "Retire a learning or a rejected direction";
  static override examples = ['flywheel feedback dismiss L-01 --reason "The build does it now"'];
  static override args = { id: argument("Such as L-01 or D-01") };
  static override flags = {
    reason: Flags.string({ summary: "Why it no longer holds", helpValue: "TEXT", required: true }),
    session,
  };

  async run() {
    const { args, flags } = await this.parse(FeedbackDismiss);
    const { feedback } = await this.openAloud(flags.dir);
    return feedback.dismiss(args.id, { reason: flags.reason, session: flags.session });
  }
}
