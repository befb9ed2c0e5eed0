import type { Adapter } from "@flywheel-factory/adapters";
import { nearest } from "@flywheel-factory/brief/internal";
import type { Forge } from "@flywheel-factory/forge";
import type { Unit } from "@flywheel-factory/ledger";
import type { Cells, Environment } from "@flywheel-factory/workcell";
import { FactoryError } from "../basics/error.js";
import type { Config } from "../config/schema.js";
import type { RecordContext } from "../record/context.js";
import type { Decide } from "../schedule/actions.js";
import type { Allowance } from "../schedule/limits/caps.js";
import type { Executor } from "./executor.js";

/** What every station works with. */
export interface Context extends RecordContext {
  readonly config: Config;
  readonly cells: Cells;
  /** The folder outside the repository that holds the cells. */
  readonly cellsHome: string;
  readonly adapters: readonly Adapter[];
  readonly forges: readonly Forge[];
  readonly executor: Executor;
  readonly decide: Decide;
  /** The environment that workers and gates start from. */
  readonly env: Environment;
  /** The caps of the drive that the station works for. */
  readonly allowance?: Allowance;
}

export function requireUnit({ ledger }: Pick<Context, "ledger">, task: string): Unit {
  const unit = ledger.floor().unit(task);
  if (unit) return unit;
  const meant = nearest(task, [...ledger.floor().open.keys()]);
  const hint = meant ? `did you mean ${meant}?` : "flywheel status lists the units;";
  const fix = `${hint} to plan one: flywheel log --task ${task} --kind planned --brief FILE`;
  throw new FactoryError("unknown-unit", `no unit ${task} has been planned`, fix);
}

/** The context with some settings of direction review in place of the config's. */
export function withFlywheel(context: Context, settings: Partial<Config["flywheel"]> = {}): Context {
  const { config } = context;
  const given = Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
  return { ...context, config: { ...config, flywheel: { ...config.flywheel, ...given } } };
}
