import type { LedgerEvent } from "@flywheel-factory/ledger";
import { driveLines } from "@flywheel-factory/tui";
import { BaseCommand } from "./base-command.js";

/** A command that the inbox offers. It speaks as plainly as a drive does. */
export abstract class SettlingCommand extends BaseCommand {
  protected override printEvent(event: LedgerEvent): void {
    this.print(...driveLines(event));
  }
}
