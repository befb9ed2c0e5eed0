import { BaseCommand } from "../base-command.js";
import { fail } from "../fail.js";
import { note, onto, session, task } from "../flags.js";

export class Revert extends BaseCommand {
  static override summary = "Take a landed unit out again";
  static override description =
    "The revert is one commit that goes through the queue, so the integration gates must pass without the unit. Exits 6 if they do not, or if it conflicts.";
  static override examples = ['flywheel revert login --note "it locks admins out"'];
  static override enableJsonFlag = true;
  static override args = { task };
  static override flags = { onto, note, session };

  async run() {
    const { args, flags } = await this.parse(Revert);
    const options = { ...flags, signal: this.interruption() };
    const landing = await (await this.openAloud(flags.dir)).revert(args.task, options);
    const { result, reason, fix } = landing;
    const queued = result === "waiting" ? `; ${landing.task} stays queued, and the next drive lands it` : "";
    const message = `${args.task} is still in: ${reason}${queued}`;
    if (result !== "landed") fail("revert", { code: "refused", rule: result, message, fix });
    return landing;
  }
}
