import { join, resolve } from "node:path";
import { type Finding, readBrief } from "@flywheel-factory/brief";
import type { Draft, Floor } from "@flywheel-factory/ledger";
import { type Lock, resolveCommit, tryLock } from "@flywheel-factory/workcell";
import { FactoryError, refused } from "../../basics/error.js";
import { briefPath, keepBrief, lint } from "../../run/briefs/briefs.js";
import { tidy } from "../../run/cells/tidy.js";
import { type Context, requireUnit } from "../../run/context.js";
import { markLost } from "../../run/mark-lost.js";
import { requireCommit } from "../../run/target.js";
import { type CheckedEntry, checkEntry, type LogEntry } from "./entry.js";

/** An event that `log` recorded, with what the linter finds in its brief. A brief need not lint clean. */
export interface Logged {
  readonly event: Draft<"planned" | "amended" | "withdrawn" | "note">;
  readonly findings: readonly Finding[];
}

/** Records plans, amendments, withdrawals and notes as one batch. */
export async function log(context: Context, given: readonly LogEntry[]): Promise<Logged[]> {
  const entries = given.map(checkEntry);
  const logged: Logged[] = [];
  for (const entry of entries) logged.push(await prepare(context, entry));

  // A plan or a withdrawal ends what the unit was doing. If it is at a station, its lease is not to be had.
  const ended = entries.filter(
    ({ kind, task }) => (kind === "planned" || kind === "withdrawn") && context.ledger.floor().unit(task),
  );
  const leases = new Map<string, Lock>();
  try {
    for (const { task } of ended) {
      const lease = leases.get(task) ?? tryLock(context.layout.lease(task));
      if (lease) leases.set(task, lease);
    }
    for (const task of leases.keys()) await markLost(context, task);
    const before = [...leases.keys()].map((task) => requireUnit(context, task));
    await context.record((floor) => {
      for (const entry of entries) if (entry.kind === "planned") refuseReplan(floor, entry, leases.has(entry.task));
      return logged.map(({ event }) => event);
    });
    for (const unit of before) await tidy(context, unit);
  } finally {
    for (const lease of leases.values()) lease.release();
  }
  return logged;
}

function refuseReplan(floor: Floor, { task, replan }: { task: string; replan?: boolean }, leased: boolean): void {
  const unit = floor.unit(task);
  if (unit && !leased) throw refused("in-flight", `another command is working on ${task}`, `flywheel wait ${task}`);
  if (unit && unit.status !== "planned" && !replan) {
    const fix = "to change its brief use --kind amended; to start it over add --replan";
    throw refused("replan", `${task} is already ${unit.status}`, fix);
  }
}

async function prepare(context: Context, entry: CheckedEntry): Promise<Logged> {
  if (entry.kind === "note" || entry.kind === "withdrawn") return { event: entry, findings: [] };
  const { task, session, model, note } = entry;
  const floor = context.ledger.floor();
  const unit = floor.unit(task);
  const usual = unit ? briefPath(context, unit) : join(context.layout.briefs, `${task}.txt`);
  const path = entry.brief === undefined ? usual : resolve(context.dir, entry.brief);
  const brief = readBrief(path);
  const findings = await lint(context, brief);
  const fields = { ...keepBrief(context, path, brief), session, model, note };
  if (entry.kind === "amended") return { event: { task, kind: "amended", ...fields }, findings };

  const { goal_id } = entry;
  if (goal_id && !floor.goals.some(({ id }) => id === goal_id)) {
    throw new FactoryError("usage", `there is no goal ${goal_id}`, "flywheel goal list");
  }
  const base = await (entry.base ? requireCommit(context, entry.base) : resolveCommit(context.repo, "HEAD"));
  return { event: { task, kind: "planned", ...fields, persona: "planner", base, goal_id }, findings };
}
