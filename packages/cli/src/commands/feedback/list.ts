import { BaseCommand } from "../../base-command.js";
import { columns } from "../../printers/columns.js";
import { learningLines } from "../../printers/feedback.js";
import { offerLines } from "../../printers/offers.js";
import { titled } from "../../printers/titled.js";

export class FeedbackList extends BaseCommand {
  static override summary = "List the learnings, and the signals and failures that await one";
  static override examples = ["flywheel feedback", "flywheel feedback --json"];

  async run() {
    const { flags } = await this.parse(FeedbackList);
    const feedback = (await this.open(flags.dir)).feedback.list();
    const { learnings, directions, untriaged, offers } = feedback;
    const lines = [
      ...(learnings.length > 0 ? learningLines(learnings) : ["no learnings yet; see flywheel feedback add --help"]),
      ...titled("rejected directions", columns(directions.map(({ id, task, says }) => [id, task, says.rejected]))),
      ...titled(
        "untriaged signals: name them in flywheel feedback add --task ID --signals NAME",
        columns(untriaged.map(({ task, signal, count }) => [task, count > 1 ? `${signal} (${count} times)` : signal])),
      ),
      ...offerLines(offers),
    ];
    for (const line of lines) this.print(line);
    return feedback;
  }
}
