import { existsSync } from "node:fs";
import { FactoryError } from "../basics/error.js";
import { readEnd } from "../basics/read-end.js";
import { type Context, requireUnit } from "../run/context.js";

const LOG_BYTES = 256 * 1024;

/** The end of the log of one attempt, by default the latest, and the unit's attempts that have a log, in order. */
export function logEnd(context: Context, task: string, wanted?: string) {
  const { attempt: latest, order } = requireUnit(context, task);
  if (!latest) throw new FactoryError("not-found", `${task} has not run yet`, "flywheel drive");
  const pathOf = (id: string) => context.layout.run(task, id, "log");
  const earlier = Object.entries(order.work)
    .sort(([, a], [, b]) => a - b)
    .flatMap(([id]) => (id !== latest.id && existsSync(pathOf(id)) ? id : []));
  const attempt = wanted && earlier.includes(wanted) ? wanted : latest.id;
  const { text = "", isCut = false } = readEnd(pathOf(attempt), LOG_BYTES) ?? {};
  return { attempt, attempts: [...earlier, latest.id], text: context.mask(text), isCut };
}
