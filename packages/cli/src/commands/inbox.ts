import { BaseCommand } from "../base-command.js";
import { inboxLines } from "../printers/inbox.js";

export class Inbox extends BaseCommand {
  static override summary = "List what waits for you, with the command that settles each";
  static override examples = ["flywheel inbox", "flywheel inbox --json"];

  async run() {
    const { flags } = await this.parse(Inbox);
    const items = await (await this.open(flags.dir)).inbox();
    this.print(...(items.length > 0 ? [...inboxLines(items), "then: flywheel drive"] : ["nothing waits for you"]));
    return items;
  }
}
