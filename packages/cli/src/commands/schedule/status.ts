import { BaseCommand } from "../../base-command.js";
import { EXIT } from "../../exit-codes.js";
import { refuseFleet, scheduleFlags } from "../../schedule/flags.js";
import { statusLines } from "../../schedule/status-lines.js";

export class ScheduleStatus extends BaseCommand {
  static override summary = "Show the factory's schedule; exit 1 if it has none, or a broken one";
  static override examples = ["flywheel schedule status"];
  static override flags = scheduleFlags;

  async run() {
    const { flags } = await this.parse(ScheduleStatus);
    refuseFleet(flags);
    const { placeOf, scheduleStatus } = await import("../../schedule/index.js");
    const status = await scheduleStatus(placeOf((await this.read(flags.dir)).root, flags.scheduler));
    this.print(...statusLines(status), ...status.trouble.flatMap(({ problem, fix }) => [problem, `  fix: ${fix}`]));
    if (!status.installed || status.trouble.length > 0) process.exitCode = EXIT.error;
    return status;
  }
}
