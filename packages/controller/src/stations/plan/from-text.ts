import { parseBrief } from "@flywheel-factory/brief";
import { oneLine, shortened } from "@flywheel-factory/text";
import { fenced } from "../../run/agent/render-prompt.js";
import type { Context } from "../../run/context.js";
import { composeUnits, isSameId } from "./compose-units.js";
import type { PlannerAnswer, PlannerJob } from "./planner-job.js";

/** Leaves out what an honest quotation may differ in: spacing, case and punctuation. */
const gist = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");

const shown = (quote: string) => `"${shortened(oneLine(quote), 80)}"`;

function problemsWith({ units, items }: PlannerAnswer, text: string): string[] {
  const whole = gist(text);
  return [
    ...items.flatMap(({ quote, unit, skip }) => {
      if (!gist(quote) || !whole.includes(gist(quote))) return `${shown(quote)} is not in the file; copy its words`;
      const isCovered = unit ? units.some(({ id }) => isSameId(id, unit)) : skip?.trim();
      return isCovered ? [] : `no unit of the plan covers ${shown(quote)}`;
    }),
    ...units.flatMap(({ id }) =>
      items.some(({ unit }) => unit && isSameId(unit, id)) ? [] : `unit ${id} covers none of the items`,
    ),
  ];
}

/** Text that no reader knows. The planner finds its items, and code checks that each is in it and has a unit. */
export function fromText(context: Context, name: string, text: string): Omit<PlannerJob, "title" | "text"> {
  return {
    prompts: ["planner-text"],
    view: { name, document: fenced(text.trim()) },
    notes: [`${name} is no list that flywheel can read by itself, so the planner picked out its items`],
    read(answer, site) {
      const problems = problemsWith(answer, text);
      if (problems.length > 0) return { units: [], problems, notes: [] };
      const items = answer.units.map(({ id, brief }) => {
        const quotes = answer.items.flatMap(({ quote, unit }) => (unit && isSameId(unit, id) ? quote : []));
        const title = shortened(oneLine(quotes[0] ?? id), 72);
        return { id, title, text: quotes.join("\n\n"), needs: [], written: parseBrief(brief) };
      });
      const sketch = composeUnits(context, { name, background: text }, items, site);
      const skips = answer.items.flatMap(({ quote, unit, skip }) =>
        unit ? [] : `skipped ${shown(quote)}: ${oneLine(skip ?? "")}`,
      );
      return { ...sketch, notes: [...skips, ...sketch.notes] };
    },
  };
}
