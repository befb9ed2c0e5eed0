import { Flags } from "@oclif/core";
import { note, session, task } from "../flags.js";
import { SettlingCommand } from "../settling-command.js";

export class Take extends SettlingCommand {
  static override summary = "Stop a unit's agent, and work in its cell yourself";
  static override examples = ["flywheel take login", "flywheel take login --done"];
  static override args = { task };
  static override flags = {
    done: Flags.boolean({ summary: "Hand it back: your edits are recorded as yours, and measured like any others" }),
    session,
    note,
  };

  async run() {
    const { args, flags } = await this.parse(Take);
    const factory = await this.openAloud(flags.dir);
    const signature = { note: flags.note, session: flags.session };
    if (flags.done) return factory.handBack(args.task, signature);
    const taken = await factory.take(args.task, { ...signature, signal: this.interruption() });
    const { path, command, next } = taken;
    this.print(`cell:  ${path}`, ...(command ? [`agent: ${command}`] : []), `next:  ${next}`);
    return taken;
  }
}
