import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { safeJson } from "@flywheel-factory/tui";
import { Args } from "@oclif/core";
import { BaseCommand } from "../base-command.js";
import { usage } from "../fail.js";
import { optionalArgument } from "../flags.js";
import { answerClaude } from "../layers/claude/answer.js";
import { checkMessage } from "../layers/git/check-message.js";
import { checkPush } from "../layers/git/check-push.js";

export class Hook extends BaseCommand {
  static override summary = "Answer a hook that init has installed";
  static override examples = ["flywheel hook commit-msg .git/COMMIT_EDITMSG"];
  static override enableJsonFlag = false;
  static override args = {
    name: Args.string({ required: true, options: ["claude", "commit-msg", "pre-push"], ignoreStdin: true }),
    file: optionalArgument("For commit-msg, the message's file"),
  };

  async run() {
    const { args, flags } = await this.parse(Hook);
    const { dir } = flags;
    if (args.name === "claude") {
      const answer = await answerClaude(dir, await text(process.stdin), process.env);
      if (answer) console.log(safeJson(answer));
    } else if (args.name === "pre-push") await checkPush(dir, await text(process.stdin));
    else if (args.file) await checkMessage(dir, readFileSync(this.path(args.file, dir), "utf8"));
    else throw usage("FILE is missing", "flywheel hook commit-msg FILE");
  }
}
