import type { Entry } from "@flywheel-factory/ledger";
import { eventLines, safeJson } from "@flywheel-factory/tui";
import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { duration } from "../flags.js";

export class Watch extends BaseCommand {
  static override summary = "Print the latest events, and then each new one";
  static override examples = ["flywheel watch", "flywheel watch --once --last 100"];
  static override enableJsonFlag = false;
  static override flags = {
    once: Flags.boolean({ summary: "Do not wait for new events" }),
    last: Flags.integer({ summary: "How many past events to print", default: 20, min: 0, helpValue: "N" }),
    interval: duration({ summary: "How often to look (default: 200ms)" }),
    json: Flags.boolean({ summary: "Print each event as one line of JSON" }),
  };

  async run() {
    const { flags } = await this.parse(Watch);
    const factory = await this.read(flags.dir);
    const show = (event: Entry) =>
      this.print(...(flags.json ? [safeJson(event)] : eventLines(event).map((line) => `${event.ts} ${line}`)));
    const { records, end } = factory.tail(flags.last);
    records.forEach(show);
    if (flags.once) return;
    // Nothing is left to do once the reader of a pipe has gone.
    process.stdout.on("error", () => process.exit());
    for await (const event of factory.follow({ from: end, intervalMs: flags.interval, signal: this.interruption() }))
      show(event);
  }
}
