import type { Trouble } from "@flywheel-factory/controller";
import { fail } from "./fail.js";
import { SettlingCommand } from "./settling-command.js";

/** A command that takes one unit or several. */
export abstract class UnitsCommand extends SettlingCommand {
  /** One unit that is refused does not keep the others waiting. */
  protected async forEach<Result>(ids: readonly unknown[], act: (task: string) => Promise<Result>) {
    const done: Result[] = [];
    const refusals: Trouble[] = [];
    for (const id of new Set(ids.map(String))) {
      await act(id).then(
        (result) => done.push(result),
        (error) => refusals.push(fail(this.id ?? "", error)),
      );
    }
    return { done, refusals };
  }
}
