import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Usage } from "@flywheel-factory/adapters";
import type { RunAgentOptions } from "@flywheel-factory/agents";
import type { Draft } from "@flywheel-factory/ledger";
import { isLocked, tryLock } from "@flywheel-factory/workcell";
import { refused } from "../../basics/error.js";
import { namesIn } from "../../basics/names-in.js";
import { readJson } from "../../basics/read-json.js";
import { type Cap, capsOn, isSpent, type Spender } from "../../schedule/limits/caps.js";
import type { Context } from "../context.js";

// The ledger learns a run's cost at its end. Until then the run shows it in a file, which every other run of any
// process adds to the ledger's total, and from which the cost of a run that died is recorded.

const LOOK_MS = 200;

interface Dial extends Usage {
  /** The part of the budget that is set aside for a run whose cost is not known yet. */
  readonly reserved?: number;
  /** Of a role other than the worker. No event announces its run, so this is all that would tell of it. */
  readonly asking?: Pick<Draft<"asked">, "task" | "role" | "adapter" | "model">;
}

const dialPath = ({ layout }: Pick<Context, "layout">, name: string) => join(layout.lock("meters"), `${name}.json`);
const lockOf = (dial: string) => dial.replace(/json$/, "lock");

/** What a unit's dead run had spent when it last said so. */
export function lastUsage(context: Pick<Context, "layout">, task: string): Usage {
  const { cost, tokens } = readJson<Dial>(dialPath(context, task)) ?? {};
  return { cost, tokens };
}

function dialPaths({ layout }: Context): string[] {
  const folder = layout.lock("meters");
  return namesIn(folder).flatMap((name) => (name.endsWith(".json") ? join(folder, name) : []));
}

const otherDials = (context: Context, own: string): Dial[] =>
  dialPaths(context).flatMap((path) => (path !== own && isLocked(lockOf(path)) && readJson<Dial>(path)) || []);

/** Records what roles had spent when their processes died. A worker's is recorded with its lost attempt. */
export async function recordDeadRoles(context: Context): Promise<void> {
  const dead = () =>
    dialPaths(context).flatMap((path) => {
      const { asking, cost, tokens } = readJson<Dial>(path) ?? {};
      return asking && !isLocked(lockOf(path)) ? { path, spent: { ...asking, cost, tokens } } : [];
    });
  if (dead().length === 0) return;
  await context.record(() =>
    dead().map(({ path, spent }): Draft => {
      for (const file of [path, lockOf(path)]) rmSync(file, { force: true });
      return { kind: "asked", ...spent, reason: "lost", steps: 0 };
    }),
  );
}

function used({ of }: Cap, { cost = 0, tokens }: Dial): number {
  if (of === "time") return 0;
  return of === "cost" ? cost : tokens ? tokens.input + tokens.output + tokens.reasoning : 0;
}

const sum = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);

/** Watches one agent's spending. Close it as the run's cost is recorded. */
export interface Meter {
  readonly watch: Pick<RunAgentOptions, "maxCost" | "overBudget" | "onUsage">;
  close(): void;
}

interface Metered extends Omit<Spender, "allowance">, Pick<Dial, "asking"> {
  /** No other live run has this name. */
  readonly name: string;
  /** Its tokens have a price, so its cost shows as it runs. */
  readonly priced: boolean;
}

/** Starts metering a run. Refuses if a cap is reached, or all that is left is set aside for other runs. */
export function openMeter(context: Context, { name, priced, asking, ...spender }: Metered): Meter {
  const { config, ledger, allowance } = context;
  const path = dialPath(context, name);
  const look = () => ({
    caps: capsOn(ledger.floor(), config, context.now(), { ...spender, allowance }),
    others: otherDials(context, path),
  });
  let seen = look();
  const spent = seen.caps.find(isSpent);
  if (spent) throw refused(spent.rule, spent.reason, spent.fix);

  const reachedBy = (own: Dial) =>
    seen.caps.find((cap) => {
      const others = seen.others.filter(({ asking }) => cap.rule !== "unit-cost" || asking?.task === spender.unit?.id);
      return sum([own, ...others].map((dial) => used(cap, dial))) >= cap.left;
    });

  const workers = config.limits.per_host || sum(config.workers.map(({ max_parallel }) => max_parallel));
  const sharers = priced ? 1 : Math.max(1, Math.min(workers, ledger.floor().open.size) - seen.others.length);
  const claimed = sum(seen.others.map(({ cost, reserved = 0 }) => cost ?? reserved));
  const shares = seen.caps.flatMap(({ of, rule, left }) =>
    of === "cost" ? (rule === "unit-cost" ? left : (left - claimed) / sharers) : [],
  );
  const maxCost = shares.length > 0 ? Math.min(...shares) : undefined;
  if (reachedBy({}) || (maxCost !== undefined && maxCost < 1e-9)) {
    throw refused("limits", "the agents that are running have the rest of the budget", "wait for one to end");
  }

  mkdirSync(context.layout.lock("meters"), { recursive: true });
  const lock = tryLock(lockOf(path));
  const overBudget = new AbortController();
  let dial: Dial = { asking, reserved: priced ? 0 : maxCost };
  let shown: Dial | undefined;
  let shownAt = Number.NEGATIVE_INFINITY;

  function check(): void {
    const reached = reachedBy(dial);
    if (reached) overBudget.abort(reached.reason);
  }

  function sync(): void {
    try {
      if (shown !== dial) {
        writeFileSync(`${path}.new`, JSON.stringify(dial));
        renameSync(`${path}.new`, path);
      }
      [shown, shownAt] = [dial, performance.now()];
      if (seen.caps.length > 0) seen = look();
    } catch {
      // Whatever is wrong with the disk, recording the run will say so. Its own spending is still checked.
    }
    check();
  }

  sync();
  const timer = setInterval(sync, LOOK_MS);
  let closed = false;
  return {
    watch: {
      maxCost,
      overBudget: overBudget.signal,
      onUsage(usage) {
        dial = { ...dial, ...usage };
        if (performance.now() - shownAt >= LOOK_MS / 10) sync();
        else check();
      },
    },
    close() {
      if (closed) return;
      closed = true;
      clearInterval(timer);
      for (const file of [path, lockOf(path)]) rmSync(file, { force: true });
      lock?.release();
    },
  };
}
