import { Flags } from "@oclif/core";
import { BaseCommand } from "../../base-command.js";
import { named, repeated, session } from "../../flags.js";

const text = (summary: string) => Flags.string({ summary, helpValue: "TEXT", required: true });

export class FeedbackAdd extends BaseCommand {
  static override summary = "Record a learning";
  static override description =
    "A project learning goes into the prompt of each unit that owns one of its paths. A flywheel learning is about the tool, and is what export and submit carry.";
  static override examples = [
    'flywheel feedback add --paths src/db/ --severity P1 --title "Stale client" --observed "Types were missing" --evidence "gate 1 of orders" --ask "Run npm run codegen after changing the schema"',
  ];
  static override flags = {
    task: named({ summary: "The unit that it came from", helpValue: "ID" }),
    scope: Flags.option({
      summary: "What it is about (default: flywheel, or project with --paths)",
      options: ["project", "flywheel"] as const,
    })(),
    severity: Flags.option({ summary: "P0 matters most", options: ["P0", "P1", "P2"] as const, required: true })(),
    title: text("The learning, in a line"),
    observed: text("What happened"),
    evidence: text("Where that can be seen"),
    ask: text("What should be done"),
    paths: Flags.string({
      summary: "What a project learning concerns (default: its unit's owns)",
      helpValue: "PATH",
      ...repeated,
    }),
    signals: Flags.string({ summary: "The signals that it triages", helpValue: "NAME", delimiter: ",", ...repeated }),
    failure: named({ summary: "The recurring failure that it answers", helpValue: "HASH" }),
    session,
  };

  async run() {
    const { flags } = await this.parse(FeedbackAdd);
    const { feedback } = await this.openAloud(flags.dir);
    // A comma between braces is part of a pattern.
    const paths = flags.paths?.flatMap((list) => list.split(/,(?![^{}]*\})/));
    return feedback.add({ ...flags, paths });
  }
}
