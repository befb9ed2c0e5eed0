import { parseBrief, type WorkItem, type WorkList } from "@flywheel-factory/brief";
import { plural, someOf } from "@flywheel-factory/text";
import { fenced } from "../../run/agent/render-prompt.js";
import type { Context } from "../../run/context.js";
import { backgroundOf, composeUnits, isSameId } from "./compose-units.js";
import type { PlannerJob } from "./planner-job.js";

const SKIPS: Readonly<Record<NonNullable<WorkItem["skipped"]>, string>> = {
  done: "marked done",
  dropped: "marked cancelled",
  deferred: "put off, or waiting for one that is",
};

const skipNotes = (items: readonly WorkItem[]): string[] =>
  Object.entries(SKIPS).flatMap(([kind, words]) => {
    const ids = items.flatMap(({ id, skipped }) => (skipped === kind ? id : []));
    return ids.length > 0 ? `skipped ${plural(ids.length, "item")} ${words}: ${someOf(ids, 10)}` : [];
  });

/** A list that code has read. Each open item becomes a unit. */
export function fromList(context: Context, name: string, list: WorkList): Omit<PlannerJob, "title" | "text"> {
  const document = { name, background: list.background };
  const open = list.items.filter(({ skipped }) => !skipped);
  const skipped = list.items.flatMap(({ id, skipped }) => (skipped ? id : []));
  const parts = [backgroundOf(document), ...open.map(({ id, text }) => `===== ${id} =====\n${text}`)];
  return {
    prompts: open.length > 0 ? ["planner-prd"] : [],
    isList: true,
    view: {
      name,
      document: fenced(parts.join("\n\n").trim()),
      stories: open.map(({ id, needs }) => ({ id, after: needs.join(", ") })),
      skipped: someOf(skipped, 30),
    },
    notes: [`read ${name} as ${list.format}`, ...skipNotes(list.items), ...list.notes],
    read({ units }, site) {
      const unitsFor = (item: WorkItem) => units.filter(({ id }) => isSameId(id, item.id));
      const problems = [
        ...open.flatMap((item) => {
          const { length } = unitsFor(item);
          return length === 1 ? [] : `${item.id} ("${item.title}") has ${length || "no"} units, and must have one`;
        }),
        ...units.flatMap(({ id }) => (open.some((item) => isSameId(id, item.id)) ? [] : `${id} is no open story's id`)),
      ];
      if (problems.length > 0) return { units: [], problems, notes: [] };
      const items = open.flatMap((item) =>
        unitsFor(item).map(({ brief }) => ({ ...item, written: parseBrief(brief) })),
      );
      return composeUnits(context, document, items, { ...site, skipped });
    },
  };
}
