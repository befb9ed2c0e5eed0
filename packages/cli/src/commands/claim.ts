import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { claimant, force, note, task } from "../flags.js";

export class Claim extends BaseCommand {
  static override summary = "Tell other leads that you are looking after a unit";
  static override description =
    "A claim is advice: it refuses another session's claim, and holds back no other command. Claim again to renew it.";
  static override examples = ["flywheel claim hello --session lead-1 --ttl 2h"];
  static override args = { task };
  static override flags = {
    session: claimant,
    ttl: Flags.string({ summary: "How long it lasts (default: 30m)", helpValue: "DURATION" }),
    note,
    force,
  };

  async run() {
    const { args, flags } = await this.parse(Claim);
    const claim = await (await this.open(flags.dir)).claim(args.task, flags);
    this.print(`${claim.task} claimed by ${claim.session} until ${claim.expires_at}`);
    return claim;
  }
}
