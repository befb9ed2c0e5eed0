import { note, session, task } from "../flags.js";
import { UnitsCommand } from "../units-command.js";

export class Withdraw extends UnitsCommand {
  static override summary = "Drop units that are no longer wanted";
  static override description = "An agent that is running is stopped first. The work stays in the unit's checkpoints.";
  static override examples = ['flywheel withdraw login --note "not needed"'];
  static override strict = false;
  static override args = { task };
  static override flags = { session, note };

  async run() {
    const { argv, flags } = await this.parse(Withdraw);
    const factory = await this.openAloud(flags.dir);
    const options = { note: flags.note, session: flags.session, signal: this.interruption() };
    const { done, refusals } = await this.forEach(argv, (task) => factory.withdraw(task, options));
    for (const { task, neededBy } of done) {
      const left = neededBy.filter((id) => !argv.includes(id));
      if (left.length > 0) this.print(`${left.join(", ")} cannot land without ${task}`);
    }
    return { withdrawn: done, refusals };
  }
}
