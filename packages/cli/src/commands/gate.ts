import { BaseCommand } from "../base-command.js";
import { EXIT } from "../exit-codes.js";
import { unjudgedLine } from "../layers/unjudged-line.js";

export class Gate extends BaseCommand {
  static override summary = "Exit 6 while any work has had no verdict";
  static override description = "Lists each such unit, with the command that takes it on. It changes nothing.";
  static override examples = ["flywheel gate", "flywheel gate --json"];

  async run() {
    const { flags } = await this.parse(Gate);
    const unjudged = await (await this.read(flags.dir)).unjudged();
    const passed = unjudged.length === 0;
    this.print(...(passed ? ["gate: no work is unjudged"] : unjudged.map(unjudgedLine)));
    if (!passed) process.exitCode = EXIT.refused;
    return { passed, unjudged };
  }
}
