import { pipeline } from "node:stream/promises";
import type { Entry } from "@flywheel-factory/ledger";
import { plain, safeJson } from "@flywheel-factory/tui";
import { BaseCommand } from "../base-command.js";
import { argument } from "../flags.js";
import { entryLines } from "../printers/entry.js";

function* asText(entries: Iterable<Entry>): Generator<string> {
  for (const entry of entries) {
    for (const line of entryLines(entry)) yield `${plain([entry.ts, entry.task, line].filter(Boolean).join(" "))}\n`;
  }
}

/** One JSON array, written as it is found. A trace is never empty. */
function* asJson(entries: Iterable<Entry>): Generator<string> {
  let before = "[";
  for (const entry of entries) {
    yield `${before}\n${safeJson(entry)}`;
    before = ",";
  }
  yield "\n]\n";
}

export class Trace extends BaseCommand {
  static override summary = "Print one session's events, as worker or as lead";
  static override examples = ["flywheel trace lead-1", "flywheel trace lead-1 --json"];
  static override args = { session: argument("A name given to --session, or an agent's session id") };

  async run() {
    const { args, flags } = await this.parse(Trace);
    const entries = (await this.read(flags.dir)).trace(args.session);
    // A pipeline waits for a slow reader, so a long trace does not pile up in memory.
    await pipeline(flags.json ? asJson(entries) : asText(entries), process.stdout, { end: false }).catch((error) => {
      if (error.code !== "EPIPE") throw error;
    });
  }
}
