import type { Draft, Objection } from "../events/types.js";
import type { Unit } from "./unit.js";

const same = (a: Objection, b: Objection) => a.kind === b.kind && a.path === b.path && a.check === b.check;

/** Nobody can accept it: a key that has landed is in the history for good. */
export const isSecret = ({ check }: Objection): boolean => check === "secret";

/** What one event holds against its tree. */
export function objectionsIn(event: Draft): readonly Objection[] {
  if (event.kind === "yardsticks_checked" || event.kind === "change_checked") return event.objections;
  return event.kind === "proof_checked" && event.result === "unproven"
    ? [{ kind: "unproven", reason: event.reason }]
    : [];
}

/** All that is held against one tree of a unit, less what a person or the inspector has settled for that very tree. */
export function objectionsTo(unit: Unit, tree: string): Objection[] {
  const check = unit.ownsChecks.find((each) => each.tree === tree);
  const { objections = [], sensitive = [], sensitive_omitted: omitted } = check ?? {};
  const settled = unit.settled?.tree === tree ? unit.settled.objections : [];
  const raised: Objection[] = [
    ...(unit.refusedNeeds ?? []),
    ...objections,
    ...sensitive.map((path, index) => ({
      kind: "sensitive" as const,
      path,
      ...(index === 0 && omitted && { reason: `one of ${sensitive.length + omitted} such files` }),
    })),
    ...unit.signals.flatMap(({ signal, note, path }): Objection[] => {
      if (signal === "git-write") return [{ kind: signal, reason: note }];
      return signal === "off-course" && path ? [{ kind: signal, path }] : [];
    }),
  ];
  return raised.filter((objection) => isSecret(objection) || !settled.some((other) => same(objection, other)));
}

/** The paths that the objections of one kind name. */
export const pathsOfKind = (objections: readonly Objection[], wanted: Objection["kind"]): string[] =>
  objections.flatMap(({ kind, path }) => (kind === wanted && path ? path : []));

interface Meaning {
  /** What settles it, short of a person: other `work`, a `reason` that the inspector accepts, or its `judgement` alone. */
  readonly takes?: "work" | "reason" | "judgement";
  says(path: string, what: string): string;
}

// biome-ignore format: a table
const MEANINGS: Record<Objection["kind"], Meaning> = {
  fault: { takes: "work", says: (path, what) => `${path} ${what}` },
  doubt: { takes: "reason", says: (path, what) => `${path} ${what}` },
  unexplained: { takes: "work", says: (path) => `it passes only with its change to ${path}, and gave no reason` },
  retest: { takes: "reason", says: (path) => `it changes what ${path} expects` },
  deleted: { takes: "reason", says: (path) => `it deletes the tests of ${path}` },
  skipped: { takes: "reason", says: (path) => `it skips a test in ${path}` },
  unproven: { takes: "reason", says: () => "it is a fix, and every gate passes without it" },
  inert: { takes: "judgement", says: (path) => path ? `it changes nothing that runs, only comments or types, as in ${path}` : "it owns source, and changes only tests or docs" },
  harness: { says: (path) => `it passes only with its change to the harness in ${path}` },
  sensitive: { says: (path) => `it changes ${path}, which is sensitive` },
  need: { says: (path) => `it needs ${path}, which it does not own` },
  "git-write": { says: () => "its worker wrote to git" },
  "off-course": { says: (path) => `its worker wrote ${path}, outside its cell` },
};

/** Who must answer an objection next. */
export function whoAnswers({ kind, reason }: Objection): "worker" | "inspector" | "person" {
  const { takes } = MEANINGS[kind];
  if (!takes) return "person";
  return takes === "judgement" || (takes === "reason" && reason) ? "inspector" : "worker";
}

const MOST_SHOWN = 8;

/** Objections as one line. */
export function describeObjections(objections: readonly Objection[]): string {
  const said = objections.map(
    ({ kind, path = "", what = "", reason }) => `${MEANINGS[kind].says(path, what)}${reason ? ` (${reason})` : ""}`,
  );
  const more = said.length - MOST_SHOWN;
  return said.slice(0, MOST_SHOWN).join("; ") + (more > 0 ? `; and ${more} more` : "");
}

/** It waits for a person to approve or reject it. */
export const isParked = (unit: Unit): boolean => unit.status === "blocked" && unit.verdict === "escalate";
