import { existsSync, rmSync } from "node:fs";
import type { Draft, LedgerEvent, Unit } from "@flywheel-factory/ledger";
import { listFiles } from "@flywheel-factory/workcell";
import * as z from "zod";
import { replaceFile } from "../../basics/replace-file.js";
import { readText } from "../../basics/user-file.js";
import { askRole } from "../../run/agent/ask-role.js";
import type { Oversight } from "../../run/agent/with-agent.js";
import { baseOf } from "../../run/cells/workplace.js";
import type { Context } from "../../run/context.js";
import { writeMemory } from "../../run/learnings/memory.js";
import { fileBriefs, plannedEvents } from "../plan/proposal.js";
import { type Answer, answerSchema, objectionsTo, unitsOf } from "./answer.js";
import { guard } from "./guard.js";
import { directorPrompt } from "./prompt.js";

/** How often the guard may send a proposal back. */
const MOST_RETURNS = 3;

/** How one round of a review ended: with a decision in force, or with the problem that kept it out. */
export type Round =
  | { readonly directed: LedgerEvent<"directed">; readonly problem?: undefined }
  | { readonly directed?: undefined; readonly problem: string; readonly again: boolean };

/** An answer, and who gave it. */
export interface Proposal {
  readonly answer: Answer;
  readonly session: string;
}

const stampOf = (unit: Unit) => ({ task: unit.id, attempt: unit.attempt?.id ?? "" });

const noDirection = (unit: Unit, problem: string): Draft<"signal"> => ({
  ...stampOf(unit),
  kind: "signal",
  signal: "no-direction",
  note: problem.slice(0, 2000),
});

/** Asks the director about the unit's failure, and acts on the answer. One that is not valid twice changes nothing. */
export async function reviewDirection(context: Context, unit: Unit, oversight: Oversight): Promise<Round> {
  const commit = unit.snapshot ?? baseOf(unit);
  const schema = answerSchema(context, unit, await listFiles(context.repo, baseOf(unit)));
  const path = context.layout.run(unit.id, unit.attempt?.id ?? "", "proposal.json");
  const settle = async (proposal: Proposal) => {
    // Kept until it is settled, so that a guard that is not to be had does not cost a second review.
    replaceFile(path, JSON.stringify(proposal), { fsync: false });
    const round = await adopt(context, unit, proposal, oversight);
    rmSync(path);
    return round;
  };
  const kept = existsSync(path)
    ? z.object({ answer: schema, session: z.string() }).safeParse(JSON.parse(readText(path)))
    : undefined;
  if (kept?.success) return settle(kept.data);

  const failure = unit.rework ?? { causes: [], failed: [], outside: [], markers: [] };
  const question = { ...(await directorPrompt(context, unit, failure)), unit, commit, schema };
  const { answer, problem, session } = await askRole(context, { role: "director", ...question, ...oversight });
  if (answer) return settle({ answer, session });
  const why = `the director gave no usable answer: ${problem}`;
  await context.record([noDirection(unit, why)]);
  return { problem: why, again: false };
}

/** Puts a proposal to the guard, if that is on, and applies it as one batch. */
export async function adopt(
  context: Context,
  unit: Unit,
  { answer, session }: Proposal,
  oversight: Oversight,
): Promise<Round> {
  const checked = context.config.flywheel.guard === "on" ? await guard(context, unit, answer, oversight) : undefined;
  const guarded: Draft[] = checked ? [{ ...stampOf(unit), kind: "guarded", ...checked }] : [];
  if (checked && checked.verdict !== "pass") {
    const again = checked.verdict === "fail" && (unit.undirected?.length ?? 0) < MOST_RETURNS;
    const problem = `the guard ${checked.verdict === "fail" ? "refuses" : "cannot judge"} the new direction: ${checked.issues.join("; ")}`;
    const parked: Draft[] = again ? [] : [{ task: unit.id, kind: "blocked", reason: problem }];
    await context.record([...guarded, ...parked]);
    return { problem, again };
  }

  const base = baseOf(unit);
  const files = await listFiles(context.repo, base);
  const units = unitsOf(context.ledger.floor(), unit, answer);
  const planned = plannedEvents(context, units, {
    proposed_by: "director",
    session,
    base,
    goal_id: unit.goal,
    parent: unit,
  });
  const { question, ...decided } = answer;
  const asked: Draft[] = question
    ? [{ task: unit.id, kind: "blocked", reason: `its director asks: ${question}`, question }]
    : [];
  const decision = { ...decided, rejected: answer.rejected ?? [], units: units.map(({ id }) => id) };
  let problem = "";
  const written = await context.record((floor) => {
    // Another review may have taken an id or a path while this one ran.
    problem = objectionsTo(context, floor, unit, answer, files).join("; ");
    if (problem) return [...guarded, noDirection(unit, problem)];
    const retried: Draft[] = unit.status === "blocked" ? [{ task: unit.id, kind: "retried", session }] : [];
    const directed: Draft = { ...stampOf(unit), kind: "directed", session, ...decision };
    return [...guarded, ...retried, directed, ...planned, ...asked];
  });
  const directed = written.find((event) => event.kind === "directed");
  if (!directed) return { problem, again: false };
  fileBriefs(context, units);
  writeMemory(context, directed);
  return { directed };
}
