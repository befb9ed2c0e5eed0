import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { duration, named } from "../flags.js";
import { arrivalLines } from "../printers/drive.js";
import { askingLine, planLines } from "../printers/plan.js";

export class Controller extends BaseCommand {
  static override summary = "Work the line as a service";
  static override description =
    "It settles crashes, resumes, corrects, measures and lands the units that have begun, and freezes and thaws the factory. It starts no planned unit without --drive, but for those of the issues that controller.issues names.";
  static override examples = ["flywheel controller --drive", "flywheel controller --once"];
  static override flags = {
    once: Flags.boolean({ summary: "Do what can be done now, and end", exclusive: ["interval"] }),
    drive: Flags.boolean({ summary: "Also plan briefs and start units" }),
    only: named({
      summary: "Work on this unit alone, if it has begun; give it again for more",
      helpValue: "ID",
      multiple: true,
      exclusive: ["drive"],
    }),
    onto: named({ summary: "The branch to land on (default: that of the last drive)", helpValue: "BRANCH" }),
    interval: duration({ summary: "The pause between rounds (default: controller.interval)" }),
    "health-every": duration({ summary: "How often to record a sign of life (default: 5m)" }),
  };

  async run() {
    const { flags } = await this.parse(Controller);
    const outcome = await (await this.openAloud(flags.dir)).serve({
      ...flags,
      intervalMs: flags.interval,
      healthEveryMs: flags["health-every"],
      ship: { version: this.config.version, onWait: (why) => this.print(why) },
      signal: this.interruption(),
      onArrival: (arrival) => this.print(...arrivalLines(arrival)),
      onAsking: (goal) => this.print(askingLine(goal)),
      onPlan: (plan) => this.print(...planLines(plan)),
      onNotice: (lines) => this.print(...lines),
      onTrouble: ({ message, fix }) => this.printAside([message, fix].filter(Boolean).join("; ")),
    });
    for (const { task, reason, fix } of outcome?.notLanded ?? [])
      if (flags.only?.includes(task)) this.print([`${task} has not landed: ${reason}`, fix].filter(Boolean).join("; "));
    return { outcome };
  }
}
