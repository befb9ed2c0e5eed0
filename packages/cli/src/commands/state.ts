import { BaseCommand } from "../base-command.js";
import { countsLine } from "../printers/counts.js";

export class State extends BaseCommand {
  static override summary = "List every unit, and write .flywheel/state.json and the marked block of flywheel.md";
  static override examples = ["flywheel state"];

  async run() {
    const { flags } = await this.parse(State);
    const state = await (await this.read(flags.dir)).state();
    for (const { id, status, attempts, model } of state.tasks) {
      this.print(`${id}  ${status}  attempts=${attempts}  ${model ?? ""}`.trimEnd());
    }
    this.print(countsLine(state.counts));
    return state;
  }
}
