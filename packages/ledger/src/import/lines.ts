import { fieldsOf, number, oneOf, text } from "../events/loose.js";
import type { Draft, Entry } from "../events/types.js";

// What the Go flywheel's lines mean, where it wrote them differently. `fold.ts` has what they do to a unit.

const said = (value: unknown) => text(value) ?? "";

/** Its learnings have no id or paths. */
export function importedLearning(entry: Entry, id: string, owns: readonly string[]): Omit<Draft<"learning">, "kind"> {
  const { scope, severity, title, observed, evidence, ask, signals } = fieldsOf(entry);
  return {
    id,
    task: entry.task,
    ...(scope === "project" ? { scope, paths: owns } : { scope: "flywheel" }),
    severity: oneOf(severity, ["P0", "P1"] as const) ?? "P2",
    ...{ title: said(title), observed: said(observed), evidence: said(evidence), ask: said(ask) },
    signals: Array.isArray(signals) ? signals.map(said) : undefined,
  };
}

/** Its agent's review ends a run, where ours is an `asked`. One with no adapter and no cost was a person's. */
export const endsImportedReview = (entry: Entry): boolean =>
  "imported" in entry && entry.kind === "reviewed" && (text(entry.adapter) ?? number(entry.cost)) !== undefined;

/** It has no event for a pause: a finish names the reset, and the model's next finish ends it. */
export function importedPause(entry: Entry) {
  const { kind, account, model, reset_at } = fieldsOf(entry);
  return kind === "finished" ? { kind: "paused", account, model, until: reset_at, reason: "limit" } : {};
}
