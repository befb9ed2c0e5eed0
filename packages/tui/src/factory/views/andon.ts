import { isClosed } from "@flywheel-factory/ledger";
import { field } from "../../draw/prose.js";
import { showAge } from "../../draw/time.js";
import { remember } from "../remember.js";
import type { Scene, UnitRow } from "../scene.js";
import { fixOf, needsPerson, stateOf, whyOf } from "../standing.js";
import { healthOf } from "../summary.js";
import { type Table, table, type View } from "../view.js";

const SEVERITIES = ["high", "medium", "low"] as const;
const TONES = { high: "bad", medium: "waiting", low: undefined } as const;

/** Trouble that someone must see. `task` is empty if it is the factory's. */
export interface Alarm {
  readonly task: string;
  readonly severity: (typeof SEVERITIES)[number];
  readonly signal: string;
  readonly since?: string;
  readonly what: string;
  readonly next?: string;
}

function unitAlarms(row: UnitRow, scene: Scene): Alarm[] {
  const { unit, concern, activity } = row;
  if (isClosed(unit) && !concern) return [];
  const state = stateOf(row, scene.now);
  const on = { task: unit.id, since: unit.updatedAt };
  const alarms: Alarm[] = [];
  // A freeze holds every unit, and has one line for them all.
  if (needsPerson(row) && whyOf(row) !== scene.frozen?.reason)
    alarms.push({ ...on, severity: "high", signal: state, what: whyOf(row), next: fixOf(row) });
  else if (concern) {
    const signal =
      unit.status === "needs-correction" ? "sent-back" : ["ready", "waiting"].includes(state) ? "delayed" : state;
    alarms.push({ ...on, severity: "medium", signal, what: concern.reason, next: concern.fix });
  } else if (state === "silent") {
    const what = `its agent has shown nothing for ${showAge(activity?.at ?? "", scene.now)}`;
    alarms.push({
      ...on,
      since: activity?.at,
      severity: "medium",
      signal: state,
      what,
      next: `flywheel logs ${unit.id}`,
    });
  }
  const raised = new Map(
    unit.signals.filter(({ attempt }) => attempt === unit.attempt?.id).map((each) => [each.signal, each]),
  );
  for (const { signal, note = signal } of raised.values()) {
    const severity = signal === "git-write" ? "high" : "low";
    alarms.push({ ...on, severity, signal, what: note, next: `flywheel explain ${unit.id}` });
  }
  return alarms;
}

function factoryAlarms(scene: Scene): Alarm[] {
  const { floor, frozen, lowDisk, paused } = scene;
  const health = healthOf(scene);
  const [red] = floor.base?.red ?? [];
  const alarms: (Omit<Alarm, "task"> | false | undefined)[] = [
    frozen && { severity: "high", signal: "frozen", since: floor.freeze?.since, what: frozen.reason, next: frozen.fix },
    lowDisk && { severity: "high", signal: "low-disk", what: lowDisk.reason, next: lowDisk.fix },
    red && {
      severity: "high",
      signal: "red-base",
      what: `${red.command} fails on ${floor.base?.branch}`,
      next: "flywheel status",
    },
    ...paused.map(({ reason }) => ({ severity: "medium" as const, signal: "paused", what: reason })),
    health.tone === "waiting" &&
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
export const alarmsOf = remember((scene: Scene): Alarm[] =>
  [...factoryAlarms(scene), ...scene.units.flatMap((row) => unitAlarms(row, scene))].sort(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  ),
);

export const andonTable = (scene: Scene, { withNext = true } = {}): Table =>
  table<Alarm>({
    items: alarmsOf(scene),
    columns: [
      { name: "UNIT", key: "N", cell: ({ task }) => task || "(factory)" },
      {
        name: "SEVERITY",
        key: "S",
        cell: ({ severity }) => severity,
        order: ({ severity }) => SEVERITIES.indexOf(severity),
      },
      { name: "SIGNAL", cell: ({ signal }) => signal },
      {
        name: "SINCE",
        key: "A",
        right: true,
        cell: ({ since }) => (since ? showAge(since, scene.now) : "-"),
        order: ({ since }) => (since ? -Date.parse(since) : 0),
      },
      { name: "WHAT HAPPENED", most: 90, cell: ({ what }) => what },
      ...(withNext ? [{ name: "NEXT", cell: ({ next = "-" }: Alarm) => next }] : []),
    ],
    empty: ["No trouble: nothing needs to be seen."],
    id: ({ task, signal, what }) => `${task} ${signal} ${task ? "" : what}`,
    tone: ({ severity }) => TONES[severity],
    tasks: ({ task }) => [task],
    preview: ({ what, next }) => [...field("what", what.replace(/\s+/g, " ")), ...field("next", next, "key")],
  });

export const andon: View = {
  name: "andon",
  aliases: ["a"],
  about: "trouble, the worst first",
  // The preview has the command too, so a narrow table leaves its room to the reason.
  content: ({ scene, size }, { wide }) => andonTable(scene, { withNext: wide || size.width >= 100 }),
};
