import { note, session, task } from "../flags.js";
import { UnitsCommand } from "../units-command.js";

export class Approve extends UnitsCommand {
  static override summary = "Accept what units were parked for";
  static override description =
    "It holds for the tree that was measured, and for no other. flywheel inbox shows the evidence.";
  static override examples = ['flywheel approve login --note "the old test was wrong" && flywheel drive'];
  static override strict = false;
  static override args = { task };
  static override flags = { session, note };

  async run() {
    const { argv, flags } = await this.parse(Approve);
    const factory = await this.openAloud(flags.dir);
    const { done, refusals } = await this.forEach(argv, (task) => factory.approve(task, flags));
    return { approved: done, refusals };
  }
}
