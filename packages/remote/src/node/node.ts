import type { AgentTask } from "@flywheel-factory/controller";
import type { Disks, Machine } from "@flywheel-factory/controller/internal";
import type { Cells, Environment } from "@flywheel-factory/workcell";
import type { Redis } from "ioredis";
import type { LimitFunction } from "p-limit";
import type { Job } from "../wire/job.js";
import type { Names } from "../wire/names.js";
import type { Trees } from "../wire/trees.js";

/** What every job on a node works with. */
export interface Node extends Omit<Machine, "config"> {
  readonly name: string;
  readonly client: Redis;
  readonly names: Names;
  readonly trees: Trees;
  readonly cells: Cells;
  readonly adapters: readonly AgentTask["adapter"][];
  readonly slots: LimitFunction;
  /** The folder of the locks by which its gates take turns. */
  readonly turnsDir: string;
  /** The owners of the cells in which an agent is at work. */
  readonly working: Set<string>;
  readonly signal: AbortSignal;
  notice(line: string): void;
}

/** The node, under the sandbox settings of the job's factory. Jobs are not signed, so whoever sends one chooses those. */
export const machineFor = (node: Node, { sandbox }: Job): Machine => ({ ...node, config: { sandbox } });

/** The node's disks, with the room that the job's factory wants left. */
export const disksFor = ({ cellsHome, repo }: Node, { minFreeGb }: Job): Disks => ({
  cellsHome,
  repo,
  config: { limits: { min_free_gb: minFreeGb } },
});

export const withVariables = (env: Environment, { work }: Job): Environment => ({
  ...env,
  ...Object.fromEntries(Object.entries(work.variables).map(([name, value]) => [name, value ?? undefined])),
});
