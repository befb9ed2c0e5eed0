import { BaseCommand } from "../../base-command.js";
import { remote } from "../../flags.js";
import { transferLines } from "../../printers/transfer.js";

export class LedgerPush extends BaseCommand {
  static override summary = "Send the ledger to a git remote";
  static override description = "Exits 6 if the two have diverged, and changes neither.";
  static override examples = ["flywheel ledger push"];
  static override flags = { remote };

  async run() {
    const { flags } = await this.parse(LedgerPush);
    const { pushLedger } = await import("@flywheel-factory/controller/record");
    const transfer = await pushLedger(flags);
    this.print(...transferLines(transfer, "pushed"));
    return transfer;
  }
}
