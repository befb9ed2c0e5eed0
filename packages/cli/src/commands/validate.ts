import { Flags } from "@oclif/core";
import { EXIT } from "../exit-codes.js";
import { task, workdir } from "../flags.js";
import { MeasuringCommand } from "../measuring-command.js";

export class Validate extends MeasuringCommand {
  static override summary = "Measure a unit: run its gates and check its owns";
  static override description = "Records readings of the unit's files as they are now. Exits 5 if one is not a pass.";
  static override examples = ["flywheel validate hello"];
  static override args = { task };
  static override flags = { workdir, live: Flags.boolean({ summary: "Also run the live gates" }) };

  async run() {
    const { args, flags } = await this.parse(Validate);
    const factory = await this.open(flags.dir);
    const result = await factory.validate(args.task, {
      workdir: flags.workdir && this.path(flags.workdir, flags.dir),
      live: flags.live,
      signal: this.interruption(),
    });
    this.printValidation(factory.root, result);
    const declared = factory.floor().unit(args.task)?.header.LiveGates?.length;
    if (declared && !flags.live) this.print(`${args.task} live-gate: ${declared} declared, not run (--live)`);
    if (!result.passed) process.exitCode = EXIT.gauges;
    return result;
  }
}
