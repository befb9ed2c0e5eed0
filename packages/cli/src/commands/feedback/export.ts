import { plural } from "@flywheel-factory/tui";
import { BaseCommand } from "../../base-command.js";
import { named } from "../../flags.js";

export class FeedbackExport extends BaseCommand {
  static override summary = "Print the learnings about flywheel itself, redacted";
  static override examples = ["flywheel feedback export --out feedback.md"];
  static override flags = { out: named({ summary: "Write them to this file", helpValue: "FILE" }) };

  async run() {
    const { flags } = await this.parse(FeedbackExport);
    const report = (await this.open(flags.dir)).feedback.export(flags.out);
    if (flags.out) this.print(`wrote ${plural(report.ids.length, "learning")} to ${flags.out}`);
    else for (const line of report.text.trimEnd().split("\n")) this.print(line);
    return report;
  }
}
