import { basename } from "node:path";
import type { Floor, LandedUnit, Report, ReportedUnit, Unit } from "@flywheel-factory/ledger";
import type { Context } from "../../run/context.js";
import { inbox } from "../inbox.js";
import { landedFrom } from "../landed-from.js";
import { measureChanges, type Range, readDiffs } from "./changes.js";
import { chronicleOf } from "./chronicle.js";
import { costOf, outlayOf } from "./cost.js";
import { eventsFor, periodOf } from "./period.js";
import { quotable } from "./quotable.js";
import type { Story } from "./story.js";

/** What a report covers. */
export interface ReportOptions {
  /** By default the last drive or, if there has been none, everything. */
  readonly since?: Date | "all";
  /** Adds the diffs of what waits and of what landed. */
  readonly diffs?: boolean;
}

function landedOf(unit: Unit, { landing, runs }: Story): Omit<LandedUnit, "size">[] {
  if (!landing) return [];
  const { event, assessment, commit } = landing;
  const caveats = (unit.handoff?.caveats ?? []).map((text) => ({ kind: "caveat" as const, text }));
  return [
    {
      ...{ task: unit.id, title: unit.brief.title, branch: event.branch, commit, at: event.ts },
      attempts: runs.filter(({ attempt }) => attempt).length,
      strength: assessment.strength(),
      ...{ proof: assessment.proof(event.tree), look: [...caveats, ...assessment.looks()], outlay: outlayOf(runs) },
    },
  ];
}

function rowOf(unit: Unit, story: Story | undefined, start: number, end: number): ReportedUnit {
  const spans = (story?.clock.between(start, end) ?? []).map(({ phase, from, to, attempt = "" }) => ({
    ...{ phase, from: from - start, to: to - start },
    ...(phase === "agent" && story?.wasted.has(attempt) && { wasted: true as const }),
  }));
  const needs = [...new Set([...unit.header.Needs, ...(unit.course?.awaits ?? []), ...(story?.offshoots ?? [])])];
  return { task: unit.id, title: unit.brief.title, status: unit.status, needs, spans };
}

function landedRange(floor: Floor, { task, commit }: Pick<LandedUnit, "task" | "commit">, story?: Story): Range {
  // With no change it lands on the tip, which is another unit's commit.
  if (story?.isEmpty) return { task, from: commit, to: commit };
  const unit = floor.unit(task);
  return { task, from: unit?.landed ? landedFrom(unit, commit) : `${commit}^`, to: commit };
}

function waitingRange(floor: Floor, task: string): Range[] {
  const { base, snapshot } = floor.open.get(task) ?? {};
  return base && snapshot ? [{ task, from: base, to: snapshot }] : [];
}

/** What happened in a period, and what waits for a person now. */
export async function report(context: Context, options: ReportOptions = {}): Promise<Report> {
  const waiting = await inbox(context);
  const period = periodOf(context.ledger, options.since);
  const { stories, from, to, ...happenings } = chronicleOf(eventsFor(context.ledger, period), period);
  const floor = context.ledger.floor();
  const moved = new Map([...stories].filter(([, story]) => story.hasMoved));
  const units = [...new Set([...moved.keys(), ...floor.open.keys()])].flatMap((id) => (id && floor.unit(id)) || []);
  const rows = units.map((unit) => rowOf(unit, moved.get(unit.id), Date.parse(from ?? ""), Date.parse(to ?? "")));
  const time = { agent: 0, gauges: 0, review: 0, landing: 0, person: 0, waiting: 0 };
  for (const span of rows.flatMap(({ spans }) => spans)) time[span.phase] += span.to - span.from;

  const landed = units
    .toSorted((a, b) => (a.order.landed ?? 0) - (b.order.landed ?? 0))
    .flatMap((unit) => {
      const story = moved.get(unit.id);
      return story ? landedOf(unit, story) : [];
    })
    .sort((a, b) => Math.sign(b.look.length) - Math.sign(a.look.length));
  const cost = costOf(floor, moved);
  const hasLanded = new Set(landed.map(({ task }) => task));
  const parked = options.diffs ? waiting.flatMap(({ tasks }) => tasks).filter((task) => !hasLanded.has(task)) : [];
  const changes = await measureChanges(context, [
    ...parked.flatMap((task) => waitingRange(floor, task)),
    ...landed.map((unit) => landedRange(floor, unit, moved.get(unit.task))),
  ]);
  const sizes = new Map(changes.map(({ task, size }) => [task, size]));
  const body: Report = {
    ...{ repository: basename(context.layout.root), covers: period.covers, from, to, inbox: waiting },
    landed: landed.map((unit) => ({ ...unit, size: sizes.get(unit.task) ?? null })),
    ...{ ...happenings, cost, time, units: rows },
  };
  return { ...quotable(body, context.mask), ...(options.diffs && { diffs: await readDiffs(context, changes) }) };
}
