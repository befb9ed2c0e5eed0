import { inNeedsOrder } from "@flywheel-factory/landing/internal";
import type { Unit } from "@flywheel-factory/ledger";
import { type Action, type Decide, type Step, turn, waiting } from "./actions.js";
import { atCeiling } from "./limits/ceiling.js";
import { openNeeds } from "./needs.js";
import { openRoom } from "./room.js";
import { redBaseWait } from "./waits/wait-of.js";
import { want } from "./want.js";

/** A unit that has just met a provider's error goes last, so that another shows whether the fault is its own. */
const urgency = ({ landing, attempt }: Unit) =>
  landing ? 0 : !attempt ? 2 : attempt.finish?.cause === "provider" ? 3 : 1;

/** It settled one conflict and met another, so others land faster than it can be corrected. */
const wasOvertaken = ({ conflict }: Unit) => (conflict?.count ?? 0) > 1;

/** The built-in scheduler. Units that are under way come before new ones, and otherwise the older comes first. */
export const decide: Decide = (floor, world, config, now) => {
  const units = [...floor.open.values()].sort((a, b) => urgency(a) - urgency(b));
  const needs = openNeeds(floor, world);
  const room = openRoom(units, world, { floor, config, now, workersHeld: world.workersHeld });

  function heldByBase(unit: Unit): Step | undefined {
    if (world.baseUnchecked && !unit.attempt) return turn("the base is being checked");
    const red = redBaseWait(floor, unit);
    return red && waiting(red);
  }

  function stepOf(unit: Unit): Step {
    const wanted = want(unit, { floor, world, config });
    const spent = (wanted.kind === "DISPATCH" || wanted.kind === "DIRECT") && atCeiling(unit, config);
    if (spent) return { kind: "BLOCK", reason: spent };
    const instead =
      wanted.kind === "DISPATCH" || wanted.kind === "REBASE" || wanted.kind === "AUDIT"
        ? (needs.beforeWork(unit) ?? heldByBase(unit))
        : wanted.kind === "LAND" && needs.beforeLanding(unit);
    const step = instead || room.admit(unit, wanted);
    const isOnItsWay =
      world.busy.has(unit.id) || wanted.kind === "VALIDATE" || (step.kind !== "WAIT" && step.kind !== "HOLD");
    if (isOnItsWay && wasOvertaken(unit)) room.keepBranchFor(unit);
    if (step.kind === "LAND") needs.landsNow(unit);
    return step;
  }

  const steps = new Map(units.filter(wasOvertaken).map((unit) => [unit, stepOf(unit)]));
  // A passed unit can join a stack only behind those that it is built on.
  const passed = units.flatMap((unit) => (unit.pass ? { id: unit.id, needs: unit.header.Needs, unit } : []));
  for (const { unit } of inNeedsOrder(passed)) if (!steps.has(unit)) steps.set(unit, stepOf(unit));
  return units.map(
    (unit): Action => ({ task: unit.id, attempt: unit.attempt?.id, ...(steps.get(unit) ?? stepOf(unit)) }),
  );
};
