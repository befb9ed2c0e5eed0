import type { Health } from "@flywheel-factory/controller";
import { isNotable } from "@flywheel-factory/ledger";
import { showSpend } from "@flywheel-factory/tui";
import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { EXIT } from "../exit-codes.js";
import { duration } from "../flags.js";
import { countsLine } from "../printers/counts.js";

export class Status extends BaseCommand {
  static override summary = "Show the counts, the open units and what needs you";
  static override examples = ["flywheel status", "flywheel status --json"];
  static override flags = {
    health: Flags.boolean({ summary: "Say whether a controller has been heard from lately; exit 1 if not" }),
    "stale-after": duration({ summary: "How lately (default: twice its --health-every)", dependsOn: ["health"] }),
  };

  async run() {
    const { flags } = await this.parse(Status);
    const record = await this.read(flags.dir);
    if (flags.health) return this.printHealth(record.health(flags["stale-after"]));
    const status = await record.status();
    if (status.frozen) this.print(status.frozen.reason, `  fix: ${status.frozen.fix}`);
    const { counts, units, attention, paused, spend } = status;
    this.print(Object.keys(counts).length > 0 ? countsLine(counts) : "no units yet");
    for (const { id, status, attempt = "", signals, review_open } of units) {
      const shown = signals?.filter(isNotable).join(", ");
      const asides = [review_open && `review-open (${review_open})`, shown && `(${shown})`];
      this.print(`  ${id} ${status} ${attempt} ${asides.filter(Boolean).join(" ")}`.trimEnd());
    }
    this.print(...paused.map(({ reason }) => reason));
    if (attention.length > 0) this.print("attention");
    this.print(
      ...attention.flatMap(({ task, reason, fix }) => [`  ${task && `${task}: `}${reason}`, `    fix: ${fix}`]),
    );
    this.print(`cost: ${showSpend(spend)}`);
    return status;
  }

  private printHealth(health: Health): Health {
    const { stale, last } = health;
    const news = last && `last heard from at ${last.at}, with ${last.running} running and ${last.andon} that need you`;
    this.print(`controller: ${stale ? "stale" : "ok"}; ${news ?? "none has run here"}`);
    if (stale) process.exitCode = EXIT.error;
    return health;
  }
}
