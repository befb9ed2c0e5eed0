import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { usage } from "../fail.js";
import { named, note, session, task, workdir } from "../flags.js";

export class Inspect extends BaseCommand {
  static override summary = "Record a verdict on a unit";
  static override description =
    "A pass needs passing readings of the unit's files as they are now (T3), and cannot come from a session that worked on it (T4).";
  static override examples = [
    "flywheel inspect hello --verdict pass --session lead-1",
    'flywheel inspect hello --verdict rework --session lead-1 --note "handle an empty name"',
  ];
  static override args = { task };
  static override flags = {
    verdict: Flags.option({
      summary: "The verdict",
      options: ["pass", "rework", "scrap", "escalate"] as const,
      required: true,
    })(),
    session,
    note,
    exception: named({ summary: "Why a large unit that no worker built may pass (L1)", helpValue: "TEXT" }),
    workdir,
  };

  async run() {
    const { args, flags } = await this.parse(Inspect);
    if (!flags.session) throw usage("a verdict must be signed", "add --session YOUR-NAME, or set FLYWHEEL_SESSION");
    const workdir = flags.workdir && this.path(flags.workdir, flags.dir);
    return (await this.openAloud(flags.dir)).inspect(args.task, { ...flags, session: flags.session, workdir });
  }
}
