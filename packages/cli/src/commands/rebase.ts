import { BaseCommand } from "../base-command.js";
import { fail } from "../fail.js";
import { onto, task } from "../flags.js";

export class Rebase extends BaseCommand {
  static override summary = "Move a unit's work to the branch's tip";
  static override description = "A pass does not move with it. On a conflict nothing changes, and it exits 1.";
  static override examples = ["flywheel rebase login"];
  static override args = { task };
  static override flags = { onto };

  async run() {
    const { args, flags } = await this.parse(Rebase);
    const rebased = await (await this.open(flags.dir)).rebase(args.task, { ...flags, signal: this.interruption() });
    if (rebased.conflicts.length === 0) {
      this.printEvent(rebased);
      this.print("next: flywheel drive");
    } else {
      const message = `${args.task} conflicts with the tip in ${rebased.conflicts.join(", ")}`;
      const fix = "land it as it is, and the conflict goes to its worker: flywheel drive";
      fail("rebase", { code: "conflict", message, fix });
    }
    return rebased;
  }
}
