import type { Bill, Cost } from "@flywheel-factory/controller";
import type { FactoryRecord } from "@flywheel-factory/controller/record";
import { plural, showSpend } from "@flywheel-factory/tui";
import { columns } from "./columns.js";

const showCost = ({ cost, unpriced }: Pick<Bill, "cost" | "unpriced">): string =>
  showSpend({ cost: cost ?? 0, unpriced });

/** A bill in one line. */
export function billLine(bill: Bill): string {
  if (bill.runs === 0) return "cost: no agent has run to an end yet";
  const counts = Object.entries(bill.tokens ?? {}).map(([name, count]) => `${name}=${count}`);
  return `cost: ${showCost(bill)} in ${plural(bill.runs, "run")}; tokens: ${counts.join(" ") || "unknown"}`;
}

const MOST_UNITS = 50;
const TOKENS = ["input", "output", "reasoning", "cache_read", "cache_write"] as const;

const modelName = (model: string | null) => model ?? "(not named)";
const percent = (rate: number | null) => (rate === null ? "-" : `${Math.round(rate * 100)}%`);

const billTable = <Row extends Bill>(title: string, bills: readonly Row[], nameOf: (bill: Row) => string) =>
  columns([
    [title, "RUNS", ...TOKENS.map((kind) => kind.toUpperCase()), "COST"],
    ...bills.map((bill) => [
      nameOf(bill),
      bill.runs,
      ...TOKENS.map((kind) => bill.tokens?.[kind] ?? "-"),
      showCost(bill),
    ]),
  ]);

/** What `cost` prints: every agent's run, by unit and by model. */
export function costLines({ total, units, models }: Cost): string[] {
  if (total.runs === 0) return [billLine(total)];
  return [
    ...billTable("UNIT", units.slice(0, MOST_UNITS), ({ task }) => task || "(no unit)"),
    ...(units.length > MOST_UNITS ? [`and ${units.length - MOST_UNITS} more, which --json lists`] : []),
    "",
    ...billTable("MODEL", models, ({ model }) => modelName(model)),
    "",
    billLine(total),
  ];
}

/** What `stats` prints: the workers' attempts, by model. */
export function statsLines(models: ReturnType<FactoryRecord["stats"]>, kind?: string): string[] {
  const head = ["WORKER'S MODEL", "ADAPTER", "ATTEMPTS", "ACCEPTED", "GATES", "CLEAN", "LANDED", "COST", "PER LANDED"];
  const rows = models.map(({ model, adapter, attempts, landed, cost, unpriced, cost_per_landed, ...rates }) => [
    ...[modelName(model), adapter, attempts],
    ...[rates.accepted_rate, rates.gate_pass_rate, rates.clean_rate].map(percent),
    landed,
    showCost({ cost, unpriced }),
    cost_per_landed === null
      ? "-"
      : `${unpriced > 0 ? "at least " : ""}${showCost({ cost: cost_per_landed, unpriced: 0 })}`,
  ]);
  return rows.length > 0
    ? columns([head, ...rows])
    : [`no attempt has run yet${kind ? ` on a unit of kind ${kind}` : ""}`];
}
