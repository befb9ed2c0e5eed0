import type { Floor, Unit } from "@flywheel-factory/ledger";
import { billOf } from "@flywheel-factory/ledger";
import type { Config, Worker } from "../../config/schema.js";

/** What one drive may use, beside the config's caps. */
export interface Allowance {
  /** In US dollars, over what the ledger showed at its start. */
  readonly budget?: { readonly dollars: number; readonly from: number };
  /** No agent runs after this. */
  readonly until?: Date;
}

/** A cap, and what is left of it after all that is recorded. */
export interface Cap {
  readonly rule: "budget" | "unit-cost";
  readonly of: "cost" | "tokens" | "time";
  readonly left: number;
  /** What to say once it is reached. */
  readonly reason: string;
  readonly fix: string;
}

/** An agent: the unit that it works for, if any, the worker that builds that unit, and the drive that it is part of. */
export interface Spender {
  readonly unit?: Unit;
  readonly worker?: Worker;
  readonly allowance?: Allowance;
}

export function capsOn(floor: Floor, config: Config, now: Date, { unit, worker, allowance }: Spender): Cap[] {
  const { budget, until } = allowance ?? {};
  const { wave_cost_usd, wave_tokens } = config.limits.budget;
  const unitCap = worker?.unit_cost_usd ?? config.limits.unit_cost_usd;
  const { cost } = floor.totals.spend;
  const caps: Cap[] = [];
  const add = (of: Cap["of"], left: number, reason: string, fix: string, rule: Cap["rule"] = "budget") =>
    // Sums of cents are not exact, and a budget must not seem to have a billionth left.
    caps.push({ rule, of, left: Number(left.toFixed(9)), reason, fix });

  if (until) add("time", until.getTime() - now.getTime(), "this drive's time is up", "drive again");
  if (budget) {
    const { dollars, from } = budget;
    add("cost", from + dollars - cost, `this drive's budget of $${dollars} is spent`, "drive again, with a new budget");
  }
  if (wave_cost_usd) {
    const reason = `the factory's budget of $${wave_cost_usd} is spent`;
    add("cost", wave_cost_usd - cost, reason, "raise limits.budget.wave_cost_usd");
  }
  if (wave_tokens) {
    const reason = `the factory's budget of ${wave_tokens} tokens is spent`;
    const { input = 0, output = 0, reasoning = 0 } = billOf(floor.scores).tokens ?? {};
    add("tokens", wave_tokens - input - output - reasoning, reason, "raise limits.budget.wave_tokens");
  }
  if (unit && unitCap) {
    const key = worker?.unit_cost_usd === undefined ? "limits" : `workers.${worker.name}`;
    const reason = `it has reached its cap of $${unitCap}`;
    // The caller may have held the unit since before its latest runs.
    const { spend } = floor.unit(unit.id) ?? unit;
    add("cost", unitCap - spend.cost, reason, `raise ${key}.unit_cost_usd`, "unit-cost");
  }
  return caps;
}

export const isSpent = ({ left }: Cap): boolean => left <= 0;
