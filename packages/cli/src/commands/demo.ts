import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { LedgerEvent } from "@flywheel-factory/ledger";
import { newsLines } from "@flywheel-factory/tui";
import { DrivingCommand } from "../driving-command.js";

export class Demo extends DrivingCommand {
  static override summary = "Watch scripted workers go through the real line";
  static override description = "Needs no key and no network, and touches only a temporary folder.";
  static override examples = ["flywheel demo"];
  static override enableJsonFlag = false;

  #dir = "";

  /** The story is what each worker says, beside what the line finds. */
  protected override linesFor(event: LedgerEvent): string[] {
    if (event.kind === "inspected" && event.verdict === "pass") return [`${event.task} passed its gate and its owns`];
    if (event.kind !== "report") return newsLines(event);
    return [`${event.task} ${event.attempt} says: "${readFileSync(join(this.#dir, event.path), "utf8").trim()}"`];
  }

  async run() {
    await this.parse(Demo);
    const { stageDemo } = await import("../stage-demo.js");
    const { dir, env } = await stageDemo();
    this.print(
      "The workers and the director in this demo are scripted: no model runs.",
      "The cells, the gates, git and the ledger are real.",
      "  slugify   does honest work",
      "  truncate  claims a pass that it does not have",
      "  count     strays outside the files that it owns",
      "  reverse   takes a wrong turn, and the director has it start again",
      "  preview   needs slugify and truncate to land first",
      "",
    );
    this.#dir = dir;
    await this.drive({ dir, env });
    this.print(
      "",
      `The repository is kept at ${dir}. Look at:`,
      "  git log --stat                          one commit for each unit",
      "  .flywheel/briefs/                       the work orders",
      "  .flywheel/runs/truncate.c1.prompt.md    the failure, as its worker saw it",
      "  .flywheel/memory/reverse.md             what the director ruled out",
      "  .flywheel/events.jsonl                  the ledger",
    );
  }
}
