import { type Floor, isParked, type Unit } from "@flywheel-factory/ledger";
import { landingHold } from "./rework.js";

/** A fix that offers several commands, taken apart so that each can be pasted. */
export function commandsIn(fix: string) {
  const [command = fix, ...alternatives] = fix.split(/, or (?=flywheel )/);
  return { command, alternatives };
}

/** The commands that settle a unit which is parked, the likeliest first. */
export function settlingCommands(floor: Floor, unit: Unit, fix = `flywheel explain ${unit.id}`) {
  const on = (command: string, rest = "") => `flywheel ${command} ${unit.id} ${rest}`.trim();
  const either = (command: string, ...alternatives: string[]) => ({ command, alternatives });
  if (unit.stopped?.taken) return either(on("take", "--done"));
  if (unit.question) return either(on("answer", '"YOUR ANSWER"'), on("withdraw"));
  if (unit.stopped) return either(on("retry"), on("withdraw"));
  if (isParked(unit) || landingHold(unit) || unit.unapproved)
    return either(on("approve"), on("reject", '--note "WHY"'));
  const lost = unit.header.Needs.find((need) => floor.unit(need)?.status === "withdrawn");
  if (lost) {
    const amend = `take the need out of ${unit.brief.path}`;
    return either(on("withdraw"), `flywheel log --task ${lost} --kind planned --replan`, amend);
  }
  if (unit.status !== "blocked" && unit.status !== "rejected") return commandsIn(fix);
  return either(on("retry"), on("steer", '"A HINT"'), ...(unit.attempt ? [on("take")] : []), on("withdraw"));
}
