import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { duration, named } from "../flags.js";
import { statsLines } from "../printers/bill.js";
import { metricsJson, metricsLines } from "../printers/metrics.js";
import { reviewStatsLines } from "../printers/reviews.js";

export class Stats extends BaseCommand {
  static override summary = "Show how each model and reviewer has done or, with --metrics, the whole factory";
  static override description =
    "Rates are of the attempts that ran to an end, by their first verdict. The cost is of all of a model's attempts, so its failures count against it. `cost` has the other roles too.";
  static override examples = [
    "flywheel stats --by model",
    "flywheel stats --kind fix --json",
    "flywheel stats --metrics --window 24h",
  ];
  static override flags = {
    by: Flags.string({ summary: "What to group by (default: model)", options: ["model"] }),
    kind: named({ summary: "Count only units of this kind", helpValue: "KIND" }),
    metrics: Flags.boolean({
      summary: "Show flow, quality, reliability, cost and capacity",
      exclusive: ["by", "kind"],
    }),
    window: Flags.option({
      summary: "How far back the metrics reach (default: 7d)",
      options: ["24h", "7d", "30d"] as const,
      dependsOn: ["metrics"],
    })(),
    "wip-stale-after": duration({
      summary: "How long a unit in progress may go without an event (default: 7d)",
      dependsOn: ["metrics"],
    }),
  };

  async run() {
    const { flags } = await this.parse(Stats);
    if (flags.metrics) {
      const factory = await this.open(flags.dir);
      const metrics = await factory.metrics({ window: flags.window, staleAfterMs: flags["wip-stale-after"] });
      this.print(...metricsLines(metrics));
      return metricsJson(metrics);
    }
    const record = await this.read(flags.dir);
    const kind = flags.kind?.toLowerCase();
    const [models, review] = [record.stats(kind), record.reviewStats(kind)];
    this.print(...statsLines(models, kind), ...reviewStatsLines(review));
    return { models, review };
  }
}
