import type { Objection } from "../events/types.js";
import type { Unit } from "./unit.js";

const same = (a: Objection, b: Objection) => a.kind === b.kind && a.path === b.path;

/** All that is held against one tree of a unit, less what a person or the inspector has settled for that very tree. */
export function objectionsTo(unit: Unit, tree: string): Objection[] {
  const check = unit.ownsChecks.find((each) => each.tree === tree);
  const settled = unit.settled?.tree === tree ? unit.settled.objections : [];
  const raised: Objection[] = [
    ...(unit.refusedNeeds ?? []),
    ...(check?.objections ?? []),
    ...(check?.sensitive ?? []).map((path, index, { length }) => ({
      kind: "sensitive" as const,
      path,
      ...(index === 0 &&
        check?.sensitive_omitted && { reason: `one of ${length + check.sensitive_omitted} such files` }),
    })),
    ...unit.signals.flatMap(({ signal, note, path }): Objection[] => {
      if (signal === "git-write") return [{ kind: signal, reason: note }];
      return signal === "off-course" && path ? [{ kind: signal, path }] : [];
    }),
  ];
  return raised.filter((objection) => !settled.some((other) => same(objection, other)));
}

/** The paths that the objections of one kind name. */
export const pathsOfKind = (objections: readonly Objection[], wanted: Objection["kind"]): string[] =>
  objections.flatMap(({ kind, path }) => (kind === wanted && path ? path : []));

const PHRASES: Record<Objection["kind"], (path: string) => string> = {
  unexplained: (path) => `it passes only with its change to ${path}, and gave no reason`,
  retest: (path) => `it changes what ${path} expects`,
  harness: (path) => `it passes only with its change to the harness in ${path}`,
  deleted: (path) => `it deletes the tests of ${path}`,
  skipped: (path) => `it skips a test in ${path}`,
  sensitive: (path) => `it changes ${path}, which is sensitive`,
  need: (path) => `it needs ${path}, which it does not own`,
  "git-write": () => "its worker wrote to git",
  "off-course": (path) => `its worker wrote ${path}, outside its cell`,
};

const MOST_SHOWN = 8;

/** Objections as one line. */
export function describeObjections(objections: readonly Objection[]): string {
  const said = objections.map(({ kind, path = "", reason }) => `${PHRASES[kind](path)}${reason ? ` (${reason})` : ""}`);
  return [
    ...said.slice(0, MOST_SHOWN),
    ...(said.length > MOST_SHOWN ? [`and ${said.length - MOST_SHOWN} more`] : []),
  ].join("; ");
}

/** It waits for a person to approve or reject it. */
export const isParked = (unit: Unit): boolean => unit.status === "blocked" && unit.verdict === "escalate";
