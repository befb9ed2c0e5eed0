import { existsSync } from "node:fs";
import { builtInAdapters } from "@flywheel-factory/adapters";
import type { Floor } from "@flywheel-factory/ledger";
import type { Environment } from "@flywheel-factory/workcell";
import { quote } from "shell-quote";
import { troubleOf } from "../../basics/error.js";
import { layoutOf, stateHome } from "../../basics/layout.js";
import { checkConfig } from "../../config/check.js";
import { configError, readRawConfig, withDefaultModels } from "../../config/load.js";
import type { Config } from "../../config/schema.js";
import { locateRecord } from "../../record/context.js";
import { ledgerAt } from "../../record/open-ledger.js";
import { factoryMask } from "../../record/secrets/carried.js";
import { briefDiffers } from "../../run/briefs/brief-holds.js";
import { lowDisk } from "../../run/cells/disk.js";
import { heldOutside, startsOnLanded } from "../../run/held-outside.js";
import { isLeased } from "../../run/lease.js";
import { decide } from "../../schedule/decide.js";
import { overviewIn } from "../overview.js";
import type { FleetRoot } from "./registry.js";

interface Readable extends FleetRoot {
  readonly floor: Floor;
  readonly overview: ReturnType<typeof overviewIn>;
}

interface Unreadable extends FleetRoot {
  readonly state: "missing" | "broken";
  readonly problem: string;
  readonly fix: string;
}

/** What the factory view would see of one factory, or why it cannot be read. */
export type Visit = Readable | Unreadable;

/** Another repository's plugins are not loaded, so workers are checked only if all their adapters are built in. */
function configAt(path: string): Config {
  const { config, problems } = checkConfig(readRawConfig(path), builtInAdapters);
  const hasPlugin = config?.workers.some(({ adapter }) => !builtInAdapters.some(({ name }) => name === adapter));
  const certain = problems.filter(({ path: [key] }) => !hasPlugin || key !== "workers");
  if (!config || certain.length > 0) throw configError(path, certain);
  return withDefaultModels(config, builtInAdapters);
}

/** It reads the config, the floor's cache and the ledger's tail. Git is asked only about a brief that has changed, or a need that has landed. */
async function read({ name, path }: FleetRoot, env: Environment, now: () => Date): Promise<Readable> {
  const layout = layoutOf(path);
  const ledger = ledgerAt(layout);
  const floor = ledger.floor();
  const config = configAt(layout.config);
  const open = [...floor.open.values()];
  const mayBeHeld = open.some((unit) => briefDiffers({ layout }, unit) || startsOnLanded(floor, unit));
  const live = open.filter(({ id, attempt }) => attempt && isLeased({ layout }, id));
  const world = {
    held: mayBeHeld ? await heldOutside(await locateRecord({ dir: path, env, now })) : new Map(),
    busy: new Map(live.map(({ id }) => [id, undefined])),
    lowDisk: lowDisk({ config, cellsHome: stateHome(env), repo: { commonDir: path } }),
  };
  const mask = factoryMask(layout, ledger, env);
  return { name, path, floor, overview: overviewIn({ config, layout, ledger, now, env, mask, decide }, world) };
}

export async function visit({ name, path }: FleetRoot, env: Environment, now: () => Date): Promise<Visit> {
  const forget = quote(["flywheel", "fleet", "remove", name]);
  if (!existsSync(path)) return { name, path, state: "missing", problem: `${path} is gone`, fix: forget };
  try {
    return await read({ name, path }, env, now);
  } catch (error) {
    const { code, message: problem, fix = "flywheel doctor" } = troubleOf(error);
    return { name, path, state: code === "ledger-missing" ? "missing" : "broken", problem, fix: `in ${path}: ${fix}` };
  }
}
