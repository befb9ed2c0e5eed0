import { BaseCommand } from "../base-command.js";
import { EXIT } from "../exit-codes.js";
import { duration, notify, task } from "../flags.js";

export class Wait extends BaseCommand {
  static override summary = "Wait until units' attempts have ended";
  static override description =
    "Exits 4 if one ended uncleanly, and 8 on the timeout. --notify runs for unclean ends only.";
  static override examples = ["flywheel wait login signup --timeout 30m"];
  static override strict = false;
  static override args = { task };
  static override flags = {
    timeout: duration({ summary: "Give up after this long" }),
    interval: duration({ summary: "How often to look (default: 200ms)" }),
    notify,
  };

  async run() {
    const { argv, flags } = await this.parse(Wait);
    const factory = await this.open(flags.dir);
    const endings = [];
    for await (const ending of factory.wait(argv.map(String), {
      timeoutMs: flags.timeout,
      intervalMs: flags.interval,
    })) {
      endings.push(ending);
      this.print(`${ending.task} ${ending.attempt ?? "-"} finished reason=${ending.reason}`);
      if (ending.reason === "stop") continue;
      process.exitCode = EXIT.unclean;
      if (flags.notify) this.printAside(...(await factory.notify(flags.notify, { ...ending, exit: EXIT.unclean })));
    }
    return endings;
  }
}
