import { BaseCommand } from "../base-command.js";
import { claimant, named, note } from "../flags.js";

export class ClaimEdit extends BaseCommand {
  static override summary = "Record that you, and no worker, edited these files";
  static override description =
    "The owns check of a unit in the same checkout attributes them to you, for as long as their content stays as it is now.";
  static override examples = ["flywheel claim-edit --paths README.md,docs/a.md --session lead-1"];
  static override flags = {
    paths: named({
      summary: "Files, from the checkout's root",
      helpValue: "A,B",
      required: true,
      multiple: true,
      delimiter: ",",
    }),
    session: claimant,
    worktree: named({ summary: "The checkout or cell that they are in (default: this one)", helpValue: "DIR" }),
    note,
  };

  async run() {
    const { dir, worktree, ...claim } = (await this.parse(ClaimEdit)).flags;
    return (await this.openAloud(dir)).claimEdit({ ...claim, worktree: worktree && this.path(worktree, dir) });
  }
}
