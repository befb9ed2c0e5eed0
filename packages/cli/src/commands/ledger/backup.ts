import { resolve } from "node:path";
import { plural } from "@flywheel-factory/tui";
import { BaseCommand } from "../../base-command.js";
import { argument } from "../../flags.js";

export class LedgerBackup extends BaseCommand {
  static override summary = "Copy the ledger, the config and the briefs to a folder";
  static override examples = ["flywheel ledger backup ~/backups/factory"];
  static override args = { path: argument("A new folder, or an earlier backup") };

  async run() {
    const { args, flags } = await this.parse(LedgerBackup);
    const { backupLedger } = await import("@flywheel-factory/controller/record");
    const backup = await backupLedger({ dir: flags.dir, to: resolve(args.path) });
    this.print(`backed up ${plural(backup.records, "record")} to ${backup.path}`);
    return backup;
  }
}
