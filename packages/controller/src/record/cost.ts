import { addUsage } from "@flywheel-factory/adapters/usage";
import { type Entry, type Outlay, type Tokens, type Usage, usageIn } from "@flywheel-factory/ledger";
import { textIn } from "./fields.js";

/** What some agent runs cost, as far as the agents reported it. What none of them reported is null, never 0. */
export interface Bill extends Outlay {
  readonly tokens: Tokens | null;
}

/** The whole ledger's bill, and the same by unit and by model, dearest first. */
export interface Cost {
  readonly total: Bill;
  readonly units: readonly (Bill & { readonly task: string })[];
  readonly models: readonly (Bill & { readonly model: string | null })[];
}

const NOTHING: Bill = { runs: 0, cost: null, unpriced: 0, tokens: null };

function charge(bill: Bill = NOTHING, usage: Usage): Bill {
  const { cost = null, tokens = null } = addUsage(
    { cost: bill.cost ?? undefined, tokens: bill.tokens ?? undefined },
    usage,
  );
  return { runs: bill.runs + 1, cost, unpriced: bill.unpriced + Number(usage.cost === undefined), tokens };
}

const dearestFirst = (a: Bill, b: Bill) => (b.cost ?? 0) - (a.cost ?? 0);

/** Adds up the runs in one pass, keeping only the sums. */
export function costOf(entries: Iterable<Entry>): Cost {
  let total = NOTHING;
  const units = new Map<string, Bill>();
  const models = new Map<string | null, Bill>();
  // A lost attempt names its model only where it was dispatched.
  const running = new Map<string, string | undefined>();
  for (const entry of entries) {
    const { task, kind } = entry;
    if (kind === "dispatched") running.set(task, textIn(entry, "model"));
    const dispatchedOn = kind === "finished" || kind === "lost" ? running.get(task) : undefined;
    if (kind === "finished" || kind === "lost") running.delete(task);
    const usage = usageIn(entry);
    if (!usage) continue;
    const model = textIn(entry, "model") ?? dispatchedOn ?? null;
    total = charge(total, usage);
    units.set(task, charge(units.get(task), usage));
    models.set(model, charge(models.get(model), usage));
  }
  return {
    total,
    units: Array.from(units, ([task, bill]) => ({ task, ...bill })).sort(dearestFirst),
    models: Array.from(models, ([model, bill]) => ({ model, ...bill })).sort(dearestFirst),
  };
}
