import { ownership } from "@flywheel-factory/brief";
import { isYardstick } from "@flywheel-factory/gauges/internal";
import type { Objection, Unit } from "@flywheel-factory/ledger";
import { listFiles } from "@flywheel-factory/workcell";
import { baseOf } from "../../run/cells/workplace.js";
import { type Context, requireUnit } from "../../run/context.js";
import { couldRunTogether } from "../plan/order.js";
import { yardstickScope } from "./yardsticks.js";

/** Grants each path that the worker asked for, unless a person must decide, and returns the unit as it then is. */
export async function grantNeeds(context: Context, unit: Unit, commit: string): Promise<Unit> {
  const { repo, config } = context;
  if (!unit.needs?.length) return unit;
  const mayTouch = ownership([...config.owns.shared, ...unit.header.Owns]);
  const needs = unit.needs.filter(({ path }) => !mayTouch(path));
  if (needs.length === 0 || !unit.attempt) return unit;

  const attempt = unit.attempt.id;
  const files = [...(await listFiles(repo, baseOf(unit))), ...(await listFiles(repo, commit))];
  const sensitive = ownership(config.sensitive);
  const yardstick = await isYardstick(repo, { commit: baseOf(unit), ...yardstickScope(context, unit) });
  const isOneFile = (path: string) =>
    !/^[!/]|^\.\.?(\/|$)|[*?{]|\/$/.test(path) &&
    ownership([path])(path) &&
    !files.some((file) => file.startsWith(`${path}/`));

  // Under the ledger's lock, so that two units are never granted the same path.
  await context.record((floor) => {
    const open = [...floor.open.values()];
    const order = new Map(open.map(({ id, header }) => [id, header.Needs]));
    const others = open.map(({ id, header }) => ({ id, owns: ownership(header.Owns) }));
    const obstacle = (path: string) => {
      if (!isOneFile(path)) return "not one file of the project";
      // As in a plan, two units may have one path if one needs the other.
      const owner = others.find(({ id, owns }) => owns(path) && couldRunTogether(order, id, unit.id));
      if (owner) return `${owner.id} owns it`;
      if (sensitive(path)) return "sensitive";
      return yardstick(path) ? "it decides what a gate accepts" : undefined;
    };
    const paths: string[] = [];
    const refused: Objection[] = [];
    for (const { path, reason } of needs) {
      const why = obstacle(path);
      if (why) refused.push({ kind: "need", path, reason: `${why}; the worker says: ${reason}` });
      else paths.push(path);
    }
    return [{ task: unit.id, kind: "granted", attempt, paths, refused }];
  });
  return requireUnit(context, unit.id);
}
