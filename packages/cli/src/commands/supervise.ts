import { Flags } from "@oclif/core";
import { EXIT } from "../exit-codes.js";
import { duration } from "../flags.js";
import { MeasuringCommand } from "../measuring-command.js";

const INTERVAL_MS = 10_000;

export class Supervise extends MeasuringCommand {
  static override summary = "Measure each finished unit that nobody has";
  static override description =
    "Validates the finished units whose files have no readings, and keeps looking until it is stopped. It gives no verdict and starts no agent. Exits 5 if a unit that it measured does not pass.";
  static override examples = ["flywheel supervise --once", "flywheel supervise --interval 30s"];
  static override flags = {
    once: Flags.boolean({ summary: "Look once, and end", exclusive: ["interval"] }),
    interval: duration({ summary: "How often to look (default: 10s)" }),
  };

  async run() {
    const { flags } = await this.parse(Supervise);
    const factory = await this.open(flags.dir);
    const signal = this.interruption();
    const units = await factory.supervise({
      intervalMs: flags.once ? undefined : (flags.interval ?? INTERVAL_MS),
      signal,
      onUnit: (unit) => {
        if ("error" in unit)
          return this.print(
            [`${unit.task} not measured: ${unit.error.message}`, unit.error.fix].filter(Boolean).join("; "),
          );
        this.printValidation(factory.root, unit);
        this.print(`${unit.task} ${unit.passed ? "would pass" : "would not pass"}`);
      },
    });
    if (signal.aborted) process.exitCode = EXIT.interrupted;
    else if (units.length === 0) this.print("nothing to measure");
    else if (units.some(({ passed }) => !passed)) process.exitCode = EXIT.gauges;
    return units;
  }
}
