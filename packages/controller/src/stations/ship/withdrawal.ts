import type { Draft } from "@flywheel-factory/ledger";
import { requireUnit } from "../../run/context.js";
import { deferredEvent } from "../land/recover.js";
import type { Delivery } from "./delivery.js";

/** The event that ends a unit's announced shipping, if there is one. Until then the rules let nothing else happen to it. */
export function withdrawal({ context, task }: Delivery, reason: string): Draft[] {
  const { shipping } = requireUnit(context, task);
  return shipping ? [deferredEvent(task, shipping, reason)] : [];
}
