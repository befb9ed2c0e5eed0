import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { named, repeated, session, task } from "../flags.js";
import { findingLines } from "../printers/findings.js";

export class Brief extends BaseCommand {
  static override summary = "Write and plan a brief from an issue";
  static override description =
    "Reads the issue from GitHub, GitLab or Gitea. The header comes from the flags, and never from the issue.";
  static override examples = ['flywheel brief login --from-issue 12 --owns src/login/,test/login/ --gate "npm test"'];
  static override args = { task };
  static override flags = {
    "from-issue": named({ summary: "The issue's number or URL", helpValue: "N", required: true }),
    repo: named({ summary: "Its repository (default: this one's)", helpValue: "OWNER/NAME" }),
    owns: named({ summary: "The paths that the unit may change", helpValue: "A,B", required: true, ...repeated }),
    gate: named({ summary: "A command that must exit 0", helpValue: "COMMAND", required: true, ...repeated }),
    needs: named({ summary: "The units that must land first", helpValue: "A,B", ...repeated }),
    kind: named({ summary: "The kind of work, such as fix", helpValue: "KIND" }),
    force: Flags.boolean({ summary: "Replace the brief of a unit that has not begun" }),
    "no-plan": Flags.boolean({ summary: "Only write the file" }),
    session,
  };

  async run() {
    const { args, flags } = await this.parse(Brief);
    const written = await (await this.openAloud(flags.dir)).briefFromIssue(args.task, {
      ...flags,
      issue: flags["from-issue"],
      gates: flags.gate,
      plan: !flags["no-plan"],
      signal: this.interruption(),
    });
    this.printAside(...findingLines(written.path, written.findings));
    this.print(`wrote ${written.path} from ${written.url}`);
    return written;
  }
}
