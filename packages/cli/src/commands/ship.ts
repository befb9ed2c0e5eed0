import type { Shipment, ShipOptions } from "@flywheel-factory/controller";
import { Flags } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { EXIT } from "../exit-codes.js";
import { fail, usage } from "../fail.js";
import { duration, named, optionalTask, repeated } from "../flags.js";

const EXITS: Readonly<Record<Shipment["result"], number>> = {
  landed: EXIT.ok,
  ready: EXIT.ok,
  "sent-back": EXIT.gauges,
  red: EXIT.gauges,
  waiting: EXIT.refused,
  timeout: EXIT.inconclusive,
};

export class Ship extends BaseCommand {
  static override summary = "Land a passed unit, or a whole branch, through a pull request";
  static override description =
    "Pushes, opens a draft, waits for its checks, merges and records. Exits 5 on a conflict, a red gate or check or a request for changes, 6 if it needs a person, and 8 if the checks take too long. After any interruption, run it again.";
  static override examples = ["flywheel ship login", "flywheel ship --branch night --no-merge"];
  static override args = { task: optionalTask };
  static override flags = {
    branch: named({ summary: "Ship this local branch as one pull request", helpValue: "BRANCH" }),
    onto: named({
      summary: "The branch to merge into (default: integration.branch, or the repository's default)",
      helpValue: "BRANCH",
      aliases: ["integration"],
    }),
    remote: named({ summary: "The git remote (default: ship.remote)", helpValue: "NAME" }),
    fork: named({ summary: "The git remote of a fork to push to (default: ship.fork)", helpValue: "NAME" }),
    repo: named({ summary: "The repository, if the remote's URL does not name it", helpValue: "OWNER/NAME" }),
    title: named({ summary: "The pull request's title", helpValue: "TEXT" }),
    "no-merge": Flags.boolean({ summary: "Stop when the checks are green" }),
    "ci-timeout": duration({ summary: "How long to wait for the checks (default: ship.ci_timeout)" }),
    poll: duration({ summary: "How often to ask for them (default: ship.poll)" }),
    "ignore-check": named({ summary: "A check that does not count", helpValue: "NAME", ...repeated }),
    requeue: Flags.integer({
      summary: "How often to start again on a base that moved",
      default: 2,
      min: 0,
      helpValue: "N",
    }),
    "no-signature": Flags.boolean({ summary: "Leave out the Shipped-by trailer" }),
  };

  async run() {
    const { args, flags } = await this.parse(Ship);
    const subject = args.task || flags.branch;
    if (!subject || (args.task && flags.branch))
      throw usage(subject ? "--branch takes no unit" : "TASK is missing", "flywheel ship --help");
    let isNews = false;
    const factory = await this.open(flags.dir, {
      onEvent: (event) => {
        isNews = true;
        this.printEvent(event);
      },
    });
    const options: ShipOptions = {
      ...flags,
      noMerge: flags["no-merge"],
      ciTimeoutMs: flags["ci-timeout"],
      pollMs: flags.poll,
      ignoreChecks: flags["ignore-check"],
      signature: flags["no-signature"] ? false : undefined,
      version: this.config.version,
      signal: this.interruption(),
      onWait: (why) => this.printAside(why),
    };
    const shipment = await (flags.branch ? factory.shipBranch(subject, options) : factory.ship(subject, options));
    const { result, commit, reason, fix, leftovers } = shipment;
    if (leftovers) this.print(`${subject}: edits made in its cell after it passed are kept at ${leftovers}`);
    if (result === "ready") this.print(`next: ${fix}`);
    else if (result !== "landed") fail("ship", { message: `${subject} did not land: ${reason}`, fix });
    else if (!isNews) this.print(`${subject} already landed ${commit}`);
    process.exitCode = EXITS[result];
    return shipment;
  }
}
