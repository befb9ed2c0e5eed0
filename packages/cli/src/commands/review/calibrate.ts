import { resolve } from "node:path";
import { Flags } from "@oclif/core";
import { BaseCommand } from "../../base-command.js";
import { named, session } from "../../flags.js";

export class ReviewCalibrate extends BaseCommand {
  static override summary = "Measure a reviewer's recall and cost on past defects";
  static override examples = ["flywheel review calibrate --cases defects.json --worker strong"];
  static override flags = {
    cases: named({ summary: "The defects, as JSON", helpValue: "FILE", required: true }),
    sample: Flags.integer({ summary: "How many commits to review", helpValue: "N", default: 10, min: 1 }),
    seed: Flags.integer({ summary: "Decides which", helpValue: "N", default: 1 }),
    window: Flags.integer({
      summary: "How many lines from a defect a finding may be",
      helpValue: "N",
      default: 15,
      min: 0,
    }),
    main: named({
      summary: "The branch that the commits were made for (default: integration.branch)",
      helpValue: "BRANCH",
    }),
    worker: named({ summary: "Who reviews (default: staffing.reviewer)", helpValue: "NAME" }),
    panel: Flags.boolean({ summary: "Try the panel: a defect is found if any persona finds it" }),
    out: named({ summary: "Where the report goes (default: .flywheel/reviews/)", helpValue: "FILE" }),
    session,
  };

  async run() {
    const { flags } = await this.parse(ReviewCalibrate);
    const { readUserFile } = await import("@flywheel-factory/controller");
    const result = await (await this.openAloud(flags.dir)).review.calibrate({
      ...flags,
      cases: readUserFile(this.path(flags.cases, flags.dir)),
      out: flags.out && resolve(flags.out),
      signal: this.interruption(),
    });
    const { hits, cases, recall, findings, crashed, cost, path } = result;
    this.print(
      `recall: ${hits} of ${cases.length} (${Math.round(recall * 100)}%), from ${findings} findings`,
      ...(crashed > 0 ? [`${crashed} reviews gave no usable answer`] : []),
      `cost: ${cost === undefined ? "unknown" : `$${cost.toFixed(4)}`}`,
      `report: ${path}`,
    );
    return result;
  }
}
