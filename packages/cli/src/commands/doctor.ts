import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { EXIT } from "../exit-codes.js";

export class Doctor extends BaseCommand {
  static override summary = "Check the machine and the config, and try the set-up and the integration gates in a cell";
  static override description =
    "Looks at git, the config, the agents, the plugins, the sandbox, the disk and the ledger, and gives the fix for each problem. Without --live it runs no agent, so it cannot tell whether one is signed in. Exits 1 if a check fails.";
  static override examples = ["flywheel doctor", "flywheel doctor --live", "flywheel doctor --json"];
  static override flags = {
    live: Flags.boolean({
      summary: "Also have each worker read a file, write one and run a command in the sandbox, and say what that cost",
    }),
  };

  async run() {
    const { flags } = await this.parse(Doctor);
    const { doctor } = await import("@flywheel-factory/controller");
    const { adapters, failed } = await this.catalogue(flags.dir);
    const diagnosis = await doctor({
      ...flags,
      adapters,
      failedPlugins: failed,
      signal: this.interruption(),
      onChecks: (checks) => {
        for (const { name, status, detail, output = [], fix } of checks) {
          this.print(`${status.padEnd(4)}  ${name.padEnd(7)}  ${detail}`);
          this.print(...output.map((line) => `               | ${line}`));
          if (fix) this.print(`      fix:     ${fix}`);
        }
      },
    });
    if (!diagnosis.ok) process.exitCode = EXIT.error;
    return diagnosis;
  }
}
