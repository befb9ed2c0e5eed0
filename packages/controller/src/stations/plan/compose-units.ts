import { type Brief, composeBrief, ownership, type WorkItem } from "@flywheel-factory/brief";
import { briefNamed } from "../../run/briefs/brief-folder.js";
import type { Context } from "../../run/context.js";
import { collision } from "../../schedule/collision.js";
import { keysBeyond } from "./keys.js";
import { couldRunTogether } from "./order.js";
import type { Site, Sketch } from "./planner-job.js";

const BACKGROUND_LIMIT = 20_000;

/** A file's name, and what it says that every worker should know. */
export interface Document {
  readonly name: string;
  readonly background: string;
  /** Where it is from, if it is a stranger's text. */
  readonly source?: string;
  /** What each brief says before its item, and under its checks, in place of the usual. */
  readonly intro?: string;
  readonly checks?: string;
}

/** An item of a file, and what the planner wrote for it. */
export interface Assigned extends WorkItem {
  readonly written: Brief;
}

export const isSameId = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export const backgroundOf = ({ name, background }: Document): string =>
  background.length > BACKGROUND_LIMIT
    ? `${background.slice(0, BACKGROUND_LIMIT)}\n(It goes on in ${name}.)`
    : background;

function problemsWith({ id, written: { header, findings } }: Assigned): string[] {
  const beyond = keysBeyond(header);
  return [
    ...(beyond.length > 0 ? [`give only owns, needs, gate and kind, not ${beyond.join(", ")}`] : []),
    ...findings.flatMap(({ fatal, message, fix }) => (fatal ? `${message} (${fix})` : [])),
  ].map((problem) => `unit ${id}: ${problem}`);
}

/** The file's needs and the planner's. Where it names none, or two items share a path, the file's order holds. */
function putInOrder({ config }: Context, items: readonly Assigned[], skipped: readonly string[]) {
  const spelt = (need: string) => items.find(({ id }) => isSameId(id, need))?.id ?? need;
  const needs = new Map(
    items.map(({ id, needs, written }) => {
      const added = written.header.Needs.filter((need) => !skipped.some((each) => isSameId(each, need)));
      return [id, [...new Set([...needs, ...added.map(spelt)])]];
    }),
  );
  const notes: string[] = [];
  for (const [index, { id, written }] of items.entries()) {
    const { Owns, NeedsDeclared } = written.header;
    for (const earlier of items.slice(0, index).reverse()) {
      const shared = collision(config, Owns, earlier.written.header.Owns);
      if ((NeedsDeclared && !shared) || !couldRunTogether(needs, id, earlier.id)) continue;
      needs.get(id)?.push(earlier.id);
      if (shared) notes.push(`${id} also waits for ${earlier.id}, since both own ${shared}`);
    }
  }
  return { needs, notes };
}

/** Lists of one kind have the same ids, so a later one's units carry their goal's id. */
function prefixFor(context: Context, items: readonly WorkItem[], goal: string): string {
  const floor = context.ledger.floor();
  const isTaken = (id: string) => floor.unit(id) || briefNamed(context, id) || /^readme$/i.test(id);
  const own = goal.replace(/[^\w]+/g, "-").replace(/^-/, "");
  for (let tries = 0; ; tries++) {
    const prefix = tries === 0 ? "" : tries === 1 ? `${own}-` : `${own}-${tries}-`;
    if (!items.some(({ id }) => isTaken(prefix + id))) return prefix;
  }
}

/** What the planner wrote under its title. */
const adviceIn = ({ text }: Brief): string => /^#+ *task\b.*\n([\s\S]*)/im.exec(text)?.[1] ?? "";

/** Writes a brief for each item around the file's own words. `skipped` has the ids that need no waiting for. */
export function composeUnits(
  context: Context,
  document: Document,
  items: readonly Assigned[],
  { goal, files, skipped = [] }: Site & { readonly skipped?: readonly string[] },
): Sketch {
  const problems = items.flatMap(problemsWith);
  if (problems.length > 0) return { units: [], problems, notes: [] };
  const { needs, notes } = putInOrder(context, items, skipped);
  const prefix = prefixFor(context, items, goal);
  const isNew = (entry: string) => !entry.startsWith("!") && !files.some(ownership([entry]));
  const units = items.map(({ id, title, text, written }) => ({
    id: prefix + id,
    brief: composeBrief({
      owns: written.header.Owns.map((entry) => (isNew(entry) ? `${entry} (new)` : entry)),
      needs: (needs.get(id) ?? []).map((need) => (needs.has(need) ? prefix + need : need)),
      gates: written.header.Gates,
      kind: written.header.Kind,
      source: document.source,
      title: written.title ?? title,
      quotes: [
        { intro: document.intro ?? `Build this part of ${document.name}, and no other:`, quoted: text },
        { intro: "The planner adds:", quoted: adviceIn(written) },
        { intro: `For background, from ${document.name}:`, quoted: backgroundOf(document) },
      ],
      checks: document.checks ?? "Every acceptance criterion of the story holds, and the gates pass.",
    }),
  }));
  return { units, problems, notes };
}
