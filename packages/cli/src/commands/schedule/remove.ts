import { BaseCommand } from "../../base-command.js";
import { refuseFleet, scheduleFlags } from "../../schedule/flags.js";

export class ScheduleRemove extends BaseCommand {
  static override summary = "Take the factory's entry out of cron or launchd";
  static override examples = ["flywheel schedule remove"];
  static override flags = scheduleFlags;

  async run() {
    const { flags } = await this.parse(ScheduleRemove);
    refuseFleet(flags);
    const { placeOf, removeSchedule } = await import("../../schedule/index.js");
    const place = placeOf((await this.read(flags.dir)).root, flags.scheduler);
    const removed = await removeSchedule(place);
    this.print(removed ? `removed ${place.name}` : `${place.name} is not installed`);
    return { name: place.name, removed };
  }
}
