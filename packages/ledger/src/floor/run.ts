import { fieldsOf, text } from "../events/loose.js";
import type { Entry } from "../events/types.js";
import { type Usage, usageIn } from "../events/usage.js";
import type { Unit } from "./unit.js";

/** Who makes an agent's run. */
export interface Runner {
  readonly role: string;
  readonly adapter: string;
  readonly model?: string;
}

export const workerOn = ({ adapter, model }: Pick<Runner, "adapter" | "model">): Runner => ({
  role: "worker",
  adapter,
  model,
});

/** The run that a line ends, if it ends one. `unit` is as the line leaves it. */
export function runIn(entry: Entry, unit: Unit | undefined): { runner: Runner; usage: Usage } | undefined {
  const usage = usageIn(entry);
  if (!usage) return undefined;
  const line = fieldsOf(entry);
  // A lost attempt names its model only where it was dispatched.
  const isAttempt = entry.kind === "finished" || entry.kind === "lost";
  const attempt = isAttempt ? unit?.attempt : undefined;
  const who = { adapter: attempt?.adapter ?? text(line.adapter) ?? "", model: text(line.model) ?? attempt?.model };
  return { runner: isAttempt ? workerOn(who) : { role: text(line.role) ?? "reviewer", ...who }, usage };
}
