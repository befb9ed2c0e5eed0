import { resolve } from "node:path";
import { plural } from "@flywheel-factory/tui";
import { Args } from "@oclif/core";
import { BaseCommand } from "../../base-command.js";

export class LedgerBackup extends BaseCommand {
  static override summary = "Copy the ledger, the config and the briefs to a folder";
  static override examples = ["flywheel ledger backup ~/backups/factory"];
  static override enableJsonFlag = true;
  static override args = {
    path: Args.string({ description: "A new folder, or an earlier backup", required: true, ignoreStdin: true }),
  };

  async run() {
    const { args, flags } = await this.parse(LedgerBackup);
    const { backupLedger } = await import("@flywheel-factory/controller/record");
    const backup = await backupLedger({ dir: flags.dir, to: resolve(args.path) });
    this.print(`backed up ${plural(backup.records, "record")} to ${backup.path}`);
    return backup;
  }
}
