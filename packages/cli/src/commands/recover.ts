import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { EXIT } from "../exit-codes.js";
import { actionLines } from "../printers/action.js";

export class Recover extends BaseCommand {
  static override summary = "Check the ledger against git and the processes, and show what comes next";
  static override description =
    "Exits 1 if they disagree. A drive settles what a crash left by itself, so this is for looking first.";
  static override examples = ["flywheel recover", "flywheel recover --apply"];
  static override flags = {
    apply: Flags.boolean({ summary: "Settle dead attempts and landings, keeping their work" }),
  };

  async run() {
    const { flags } = await this.parse(Recover);
    const recovery = await (await this.openAloud(flags.dir)).recover(flags);
    const { trouble, actions } = recovery;
    this.print(...trouble.flatMap(({ task = "ledger", problem, fix }) => [`${task}: ${problem}`, `  fix: ${fix}`]));
    if (trouble.length === 0) this.print("the ledger, git and the processes agree");
    else process.exitCode = EXIT.error;
    this.print(...actionLines(actions));
    return recovery;
  }
}
