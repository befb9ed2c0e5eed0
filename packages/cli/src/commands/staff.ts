import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { usage } from "../fail.js";
import { session } from "../flags.js";

export class Staff extends BaseCommand {
  static override summary = "Record who holds a role";
  static override description =
    "The session takes the place of whoever held the role. flywheel context lists the staff.";
  static override examples = ["flywheel staff --role lead --session lead-1 --model opus"];
  static override flags = {
    role: Flags.string({ summary: "The role", default: "lead", helpValue: "ROLE" }),
    session,
    model: Flags.string({ summary: "The model behind the session", helpValue: "MODEL" }),
  };

  async run() {
    const { dir, role, session, model } = (await this.parse(Staff)).flags;
    if (!session?.trim())
      throw usage("a role is held by a session", "add --session YOUR-NAME, or set FLYWHEEL_SESSION");
    return (await this.read(dir)).staff({ role, session, model });
  }
}
