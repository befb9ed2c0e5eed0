import { note, session, task } from "../flags.js";
import { UnitsCommand } from "../units-command.js";

export class Retry extends UnitsCommand {
  static override summary = "Give stopped units new attempts";
  static override description = "The work so far is kept. If you have edited the brief, the new one is put in force.";
  static override examples = ["flywheel retry login && flywheel drive"];
  static override strict = false;
  static override args = { task };
  static override flags = { session, note };

  async run() {
    const { argv, flags } = await this.parse(Retry);
    const factory = await this.openAloud(flags.dir);
    const { done, refusals } = await this.forEach(argv, async (id) => ({ id, ...(await factory.retry(id, flags)) }));
    this.print(...new Set(done.map(({ next }) => `next: ${next}`)));
    return { retried: done.map(({ id }) => id), refusals };
  }
}
