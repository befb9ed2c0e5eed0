import { Flags } from "@oclif/core";
import { BaseCommand } from "../../base-command.js";
import { transferLines } from "../../printers/transfer.js";

export class LedgerRestore extends BaseCommand {
  static override summary = "Rebuild the ledger from git, or from a backup";
  static override description = "A file that is damaged, or contradicts the ref, is kept beside the new one.";
  static override examples = ["flywheel ledger restore", "flywheel ledger restore --from ~/backups/factory"];
  static override flags = { from: Flags.string({ summary: "A folder that ledger backup wrote", helpValue: "PATH" }) };

  async run() {
    const { dir, from } = (await this.parse(LedgerRestore)).flags;
    const { restoreLedger } = await import("@flywheel-factory/controller/record");
    const transfer = await restoreLedger({ dir, from: from && this.path(from, dir) });
    this.print(...transferLines(transfer, "restored"));
    return transfer;
  }
}
