import { named, session, task } from "../flags.js";
import { UnitsCommand } from "../units-command.js";

export class Reject extends UnitsCommand {
  static override summary = "Send parked units back to their workers";
  static override description = "Your note becomes the correction, and no attempt is spent.";
  static override examples = ['flywheel reject login --note "keep the old test, and make it pass" && flywheel drive'];
  static override strict = false;
  static override args = { task };
  static override flags = {
    session,
    note: named({ summary: "What the worker must do", helpValue: "TEXT", required: true }),
  };

  async run() {
    const { argv, flags } = await this.parse(Reject);
    const factory = await this.openAloud(flags.dir);
    const { done, refusals } = await this.forEach(argv, (task) => factory.reject(task, flags));
    return { rejected: done, refusals };
  }
}
