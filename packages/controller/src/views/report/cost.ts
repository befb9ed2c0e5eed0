import type { Floor, Outlay, Report } from "@flywheel-factory/ledger";
import type { Run, Story } from "./story.js";

type Share = "landed" | "waste" | "open" | "other" | "earlier";

export function outlayOf(runs: readonly Run[]): Outlay {
  const prices = runs.flatMap(({ cost }) => cost ?? []);
  const isUnknown = runs.length > 0 && prices.length === 0;
  const cost = isUnknown ? null : rounded(prices.reduce((sum, price) => sum + price, 0));
  return { runs: runs.length, cost, unpriced: runs.length - prices.length };
}

const rounded = (dollars: number) => Number(dollars.toFixed(6));

function shareOf(floor: Floor, task: string, story: Story, run: Run): Share | undefined {
  if (!run.isInPeriod) return story.landing && "earlier";
  if (run.attempt && story.wasted.has(run.attempt)) return "waste";
  if (story.landing) return "landed";
  if (floor.open.has(task)) return "open";
  return task && floor.unit(task)?.status === "withdrawn" ? "waste" : "other";
}

/** Where the period's money went. */
export function costOf(floor: Floor, stories: ReadonlyMap<string, Story>): Report["cost"] {
  const runs = [...stories].flatMap(([task, story]) =>
    story.runs.map((run) => ({ ...run, share: shareOf(floor, task, story, run) })),
  );
  const of = (share: Share) => outlayOf(runs.filter((run) => run.share === share));
  const all = outlayOf(runs.filter(({ share }) => share));
  const landings = [...stories.values()].filter(({ landing }) => landing).length;
  return {
    total: outlayOf(runs.filter(({ isInPeriod }) => isInPeriod)),
    ...{ landed: of("landed"), waste: of("waste"), open: of("open"), other: of("other"), earlier: of("earlier") },
    per_landed: all.cost === null || landings === 0 ? null : rounded(all.cost / landings),
  };
}
