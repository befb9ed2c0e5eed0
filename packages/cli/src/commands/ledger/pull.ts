import { BaseCommand } from "../../base-command.js";
import { remote } from "../../flags.js";
import { transferLines } from "../../printers/transfer.js";

export class LedgerPull extends BaseCommand {
  static override summary = "Take a git remote's ledger, if it goes further than this one";
  static override description = "Exits 6 if the two have diverged, and changes neither.";
  static override examples = ["flywheel ledger pull"];
  static override flags = { remote };

  async run() {
    const { flags } = await this.parse(LedgerPull);
    const { pullLedger } = await import("@flywheel-factory/controller/record");
    const transfer = await pullLedger(flags);
    this.print(...transferLines(transfer, "pulled"));
    return transfer;
  }
}
