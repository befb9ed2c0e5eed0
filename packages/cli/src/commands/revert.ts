import { createInterface } from "node:readline";
import { Flags } from "@oclif/core";
import { fail } from "../fail.js";
import { note, onto, session, task } from "../flags.js";
import { SettlingCommand } from "../settling-command.js";

/** With no terminal, nobody is there to say yes. */
async function ask(question: string, signal: AbortSignal): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
  process.stderr.write(`${question} [y/N] `);
  for await (const answer of createInterface({ input: process.stdin, terminal: false, signal })) {
    process.stdin.pause();
    return /^y(es)?$/i.test(answer.trim());
  }
  return false;
}

export class Revert extends SettlingCommand {
  static override summary = "Take a landed unit out again";
  static override description =
    "The revert is one commit that goes through the queue, so the integration gates must pass without the unit. If landed units need it, it names them and asks first. Exits 6 without a yes, if the gates fail, or if it conflicts.";
  static override examples = ['flywheel revert login --note "it locks admins out"'];
  static override args = { task };
  static override flags = {
    onto,
    note,
    session,
    yes: Flags.boolean({ summary: "Take it out although landed units need it" }),
  };

  async run() {
    const { args, flags } = await this.parse(Revert);
    const signal = this.interruption();
    const confirm = (neededBy: readonly string[]) => {
      const news = `${args.task} is needed by what has landed: ${neededBy.join(", ")}`;
      if (flags.yes) this.printAside(`warning: ${news}`);
      return flags.yes || (!this.jsonEnabled() && ask(`${news}. Take it out all the same?`, signal));
    };
    const options = { ...flags, confirm, signal };
    const landing = await (await this.openAloud(flags.dir)).revert(args.task, options);
    const { result, reason, fix } = landing;
    const queued = result === "waiting" ? `; ${landing.task} stays queued, and the next drive lands it` : "";
    const message = `${args.task} is still in: ${reason}${queued}`;
    if (result !== "landed") fail("revert", { code: "refused", rule: result, message, fix });
    return landing;
  }
}
