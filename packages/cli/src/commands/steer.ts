import { session, task, text } from "../flags.js";
import { SettlingCommand } from "../settling-command.js";

export class Steer extends SettlingCommand {
  static override summary = "Tell a unit's worker something, now";
  static override description =
    "A running attempt is stopped, kept and resumed with it. Any other unit gets it in its next prompt, and one that had stopped or passed goes back to work.";
  static override examples = ['flywheel steer login "Reuse src/session.ts"'];
  static override args = { task, text };
  static override flags = { session };

  async run() {
    const { args, flags } = await this.parse(Steer);
    return (await this.openAloud(flags.dir)).steer(args.task, args.text, { session: flags.session });
  }
}
