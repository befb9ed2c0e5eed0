import { BaseCommand } from "../base-command.js";
import { inboxLines } from "../printers/inbox.js";

export class Inbox extends BaseCommand {
  static override summary = "List what waits for you, with the command that settles each";
  static override examples = ["flywheel inbox", "flywheel inbox --json"];

  async run() {
    const { flags } = await this.parse(Inbox);
    const factory = await this.open(flags.dir);
    const items = await factory.inbox();
    this.print(...(items.length > 0 ? inboxLines(items) : ["nothing waits for you"]));
    if (items.length > 0 || factory.floor().open.size > 0) this.print("then: flywheel drive");
    return items;
  }
}
