import { blockingFindings, isClosed, isNotable } from "@flywheel-factory/ledger";
import { healthOf } from "./condition.js";
import { remember } from "./remember.js";
import type { Sight, UnitRow } from "./scene.js";
import { fixOf, needsPerson, stateOf, whyOf } from "./standing.js";

export const SEVERITIES = ["high", "medium", "low"] as const;

/** Trouble that someone must see. `task` is empty if it is the factory's. */
export interface Alarm {
  readonly task: string;
  readonly severity: (typeof SEVERITIES)[number];
  readonly signal: string;
  readonly since?: string;
  readonly what: string;
  readonly next?: string;
}

function unitAlarms(row: UnitRow, scene: Sight): Alarm[] {
  const { unit, concern, activity } = row;
  if (isClosed(unit) && !concern) return [];
  const state = stateOf(row, scene.now);
  const why = whyOf(row, scene.now);
  const on = { task: unit.id, since: unit.updatedAt };
  const alarms: Alarm[] = [];
  // A freeze holds every unit, and has one line for them all.
  if (needsPerson(row) && why !== scene.frozen?.reason)
    alarms.push({ ...on, severity: "high", signal: state, what: why, next: fixOf(row) });
  else if (concern) {
    const delay = ["ready", "waiting", "queued"].includes(state) ? "delayed" : state;
    const signal = unit.status === "needs-correction" ? "sent-back" : delay;
    alarms.push({ ...on, severity: "medium", signal, what: concern.reason, next: concern.fix });
  } else if (state === "silent") {
    const next = `flywheel logs ${unit.id}`;
    alarms.push({ ...on, since: activity?.at, severity: "medium", signal: state, what: why, next });
  }
  const open = isClosed(unit) ? [] : blockingFindings(unit);
  if (open.length > 0) {
    const [signal, what] = [`review-open (${open.length})`, open.map(({ id, title }) => `${id}: ${title}`).join("; ")];
    alarms.push({ ...on, severity: "medium", signal, what, next: `flywheel review ${unit.id}` });
  }
  const raised = new Map(
    unit.signals
      .filter(({ attempt, signal }) => attempt === unit.attempt?.id && isNotable(signal))
      .map((each) => [each.signal, each]),
  );
  for (const { signal, note = signal } of raised.values()) {
    const severity = signal === "git-write" ? "high" : "low";
    alarms.push({ ...on, severity, signal, what: note, next: `flywheel explain ${unit.id}` });
  }
  return alarms;
}

function factoryAlarms(scene: Sight): Alarm[] {
  const { floor, frozen, lowDisk, redBase, paused } = scene;
  const health = healthOf(scene);
  const alarms: (Omit<Alarm, "task"> | false | undefined)[] = [
    frozen && { severity: "high", signal: "frozen", since: floor.freeze?.since, what: frozen.reason, next: frozen.fix },
    lowDisk && { severity: "high", signal: "low-disk", what: lowDisk.reason, next: lowDisk.fix },
    redBase && { severity: "high", signal: "red-base", what: redBase.reason, next: redBase.fix },
    ...paused.map(({ reason }) => ({ severity: "medium" as const, signal: "paused", what: reason })),
    health.word === "stale" &&
      floor.open.size > 0 && {
        severity: "medium",
        signal: "stale",
        since: floor.health?.at,
        what: health.text,
        next: "flywheel controller",
      },
  ];
  return alarms.flatMap((alarm) => (alarm ? { task: "", ...alarm } : []));
}

/** The worst first. */
export const alarmsOf = remember((scene: Sight): Alarm[] =>
  [...factoryAlarms(scene), ...scene.units.flatMap((row) => unitAlarms(row, scene))].sort(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  ),
);
