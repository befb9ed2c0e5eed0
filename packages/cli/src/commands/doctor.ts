import { BaseCommand } from "../base-command.js";
import { EXIT } from "../exit-codes.js";

export class Doctor extends BaseCommand {
  static override summary = "Check git, the config, the agents, the plugins, the sandbox, the disk and the ledger";
  static override description =
    "Gives the fix for each problem. It runs no agent, so it cannot tell whether one is signed in. Exits 1 if a check fails.";
  static override examples = ["flywheel doctor", "flywheel doctor --json"];
  static override enableJsonFlag = true;

  async run() {
    const { flags } = await this.parse(Doctor);
    const { doctor } = await import("@flywheel-factory/controller/internal");
    const { adapters, failed } = await this.catalogue(flags.dir);
    const diagnosis = await doctor({ ...flags, adapters, failedPlugins: failed });
    for (const { name, status, detail, fix } of diagnosis.checks) {
      this.print(`${status.padEnd(4)}  ${name.padEnd(7)}  ${detail}`);
      if (fix) this.print(`      fix:     ${fix}`);
    }
    if (!diagnosis.ok) process.exitCode = EXIT.error;
    return diagnosis;
  }
}
