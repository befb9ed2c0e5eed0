import { inNeedsOrder } from "@flywheel-factory/landing/internal";
import type { Context } from "../../run/context.js";
import type { Tell } from "../land/outcome.js";
import type { ShipOptions } from "./options.js";
import { ship } from "./ship-unit.js";

/** What a drive does in place of the queue: one pull request for each unit, one after the other. It never rejects. */
export async function shipInTurn(
  context: Context,
  tasks: readonly string[],
  options: ShipOptions,
  tell: Tell,
): Promise<void> {
  const floor = context.ledger.floor();
  for (const { id: task } of inNeedsOrder(tasks.map((id) => ({ id, needs: floor.unit(id)?.header.Needs })))) {
    try {
      options.signal?.throwIfAborted();
      const { result, ...rest } = await ship(context, task, { ...options, mustFollow: true });
      // With a cause it is held for the rest of the drive, and the forge is not asked again every few seconds.
      const end =
        result === "landed" || result === "sent-back"
          ? { result }
          : ({ result: "waiting", cause: "environment" } as const);
      tell(task, { landing: { task, ...rest, ...end } });
    } catch (error) {
      tell(task, { error });
    }
  }
}
