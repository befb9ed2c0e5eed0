import { existsSync } from "node:fs";
import { isInFlight, openLedger } from "@flywheel-factory/ledger";
import { quote } from "shell-quote";
import { troubleOf } from "../error.js";
import { layoutOf } from "../layout.js";
import { isLeased } from "../lease.js";
import { healthOf } from "../views/health.js";
import { type FactoryStatus, statusOf } from "../views/status.js";
import type { FleetRoot } from "./registry.js";

interface Readable extends FleetRoot {
  readonly state: "running" | "idle" | "paused" | "frozen";
  readonly events: number;
  /** Attempts whose process is alive. */
  readonly running: number;
  readonly passed: number;
  readonly finished: number;
  /** How many things wait for a person. */
  readonly andon: number;
  /** Whether a controller has been heard from lately, or ever. */
  readonly health: "ok" | "stale" | "none";
  /** When its last event was written. */
  readonly last: string;
}

interface Unreadable extends FleetRoot {
  readonly state: "missing" | "broken";
  readonly problem: string;
  readonly fix: string;
}

/** One factory at a glance, or why it cannot be read. */
export type FleetRow = Readable | Unreadable;

function stateOf({ frozen, paused }: FactoryStatus, isBusy: boolean): Readable["state"] {
  if (frozen) return "frozen";
  if (isBusy) return "running";
  return paused.length > 0 ? "paused" : "idle";
}

/** It reads the floor's cache and the ledger's tail, and starts no process. */
function read({ name, path }: FleetRoot, now: Date): Readable {
  const layout = layoutOf(path);
  const floor = openLedger(layout.ledger, { cache: layout.cache }).floor();
  const live = [...floor.open.values()].filter(({ id }) => isLeased({ layout }, id));
  const ids = new Set(live.map(({ id }) => id));
  const status = statusOf(floor, (task) => ids.has(task), now);
  const { stale, last } = healthOf(floor, now);
  return {
    ...{ name, path, state: stateOf(status, live.length > 0), events: floor.position.seq },
    running: live.filter(isInFlight).length,
    passed: status.counts.passed ?? 0,
    finished: status.counts.finished ?? 0,
    andon: status.attention.length,
    health: last ? (stale ? "stale" : "ok") : "none",
    last: floor.updatedAt,
  };
}

export function rowOf({ name, path }: FleetRoot, now: Date): FleetRow {
  const forget = quote(["flywheel", "fleet", "remove", name]);
  if (!existsSync(path)) return { name, path, state: "missing", problem: `${path} is gone`, fix: forget };
  try {
    return read({ name, path }, now);
  } catch (error) {
    const { code, message: problem, fix = "flywheel doctor" } = troubleOf(error);
    return { name, path, state: code === "ledger-missing" ? "missing" : "broken", problem, fix: `in ${path}: ${fix}` };
  }
}
