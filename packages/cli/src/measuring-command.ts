import { relative, resolve } from "node:path";
import type { Validation } from "@flywheel-factory/controller";
import { gateName } from "@flywheel-factory/ledger";
import { BaseCommand } from "./base-command.js";
import { holdLines } from "./printers/hold.js";

/** A command that measures units and shows their readings. */
export abstract class MeasuringCommand extends BaseCommand {
  protected printValidation(root: string, result: Validation): void {
    const { task, hold } = result;
    this.print(`validate: brief ${result.brief}`);
    for (const reading of result.gates) {
      const gate = `${task} ${gateName(reading.gate)}`;
      this.printEvent(reading);
      const output = result.output[reading.gate];
      if (output) {
        this.printAside(...output.split("\n").map((line) => `  | ${line}`));
        this.print(`${gate}: output in ${relative(".", resolve(root, reading.path))}`);
      }
      if (reading.fix) this.print(`${gate}: fix: ${reading.fix}`);
      if (result.gates_unrun.includes(reading.gate)) this.print(`${gate}: note: the worker never ran this gate itself`);
    }
    for (const event of [result.owns, ...result.scrutiny]) this.printEvent(event);
    this.print(...holdLines(hold, task));
    for (const path of result.factory_edits) {
      this.print(`${task} owns: note: ${path} changed while the worker ran; put it back, or edit it yourself`);
    }
  }
}
