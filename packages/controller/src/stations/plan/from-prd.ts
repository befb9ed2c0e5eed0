import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import {
  type Brief,
  composeBrief,
  ownership,
  type Prd,
  parseBrief,
  parsePrd,
  type Story,
} from "@flywheel-factory/brief";
import { FactoryError } from "../../basics/error.js";
import { readUserFile } from "../../basics/user-file.js";
import { fenced } from "../../run/agent/render-prompt.js";
import type { Context } from "../../run/context.js";
import { collision } from "../../schedule/collision.js";
import type { Commission } from "./commission.js";
import { keysBeyond } from "./keys.js";
import { couldRunTogether } from "./order.js";

const BACKGROUND_LIMIT = 20_000;

function requirePrd(name: string, text: string): Prd {
  const prd = parsePrd(text);
  if (prd.findings.length === 0) return prd;
  const problems = prd.findings.map(({ message, line }) => (line ? `line ${line}: ${message}` : message));
  const fixes = new Set(prd.findings.map(({ fix }) => fix));
  throw new FactoryError("usage", `${name} cannot be planned: ${problems.join("; ")}`, [...fixes].join("; "));
}

/** What is wrong with the part that the planner wrote for a story. */
function problemsWith({ id, criteria }: Story, written: readonly Brief[]): string[] {
  const [brief, twin] = written;
  if (!brief)
    return [`${id} has no unit, so none would meet ${criteria.map(({ text }) => `"${text.trim()}"`).join(", ")}`];
  const beyond = keysBeyond(brief.header);
  return [
    ...(twin ? ["a story has one unit only"] : []),
    ...(beyond.length > 0 ? [`give only owns and gate, not ${beyond.join(", ")}`] : []),
    ...brief.findings.flatMap(({ fatal, message, fix }) => (fatal ? `${message} (${fix})` : [])),
  ].map((problem) => `unit ${id}: ${problem}`);
}

type Part = Story & Pick<Brief, "header">;

/** The planner may not add needs, so stories that share a path are put in the document's order. */
function putInOrder({ config }: Context, parts: readonly Part[]) {
  const needs = new Map(parts.map(({ id, needs }) => [id, [...needs]]));
  const notes: string[] = [];
  for (const [index, { id, header }] of parts.entries()) {
    for (const earlier of parts.slice(0, index).reverse()) {
      const shared = collision(config, header.Owns, earlier.header.Owns);
      if (!shared || !couldRunTogether(needs, id, earlier.id)) continue;
      needs.get(id)?.push(earlier.id);
      notes.push(`${id} also waits for ${earlier.id}, since both own ${shared}`);
    }
  }
  return { needs, notes };
}

/** Every PRD has a US-001, so a later one's units carry their goal's id. */
function prefixFor({ ledger, layout }: Context, stories: readonly Story[], goal: string): string {
  const floor = ledger.floor();
  const isTaken = (id: string) =>
    floor.unit(id) || ["txt", "md"].some((ending) => existsSync(join(layout.briefs, `${id}.${ending}`)));
  const own = goal.replace(/[^\w]+/g, "-").replace(/^-/, "");
  for (let tries = 0; ; tries++) {
    const prefix = tries === 0 ? "" : tries === 1 ? `${own}-` : `${own}-${tries}-`;
    if (!stories.some(({ id }) => isTaken(prefix + id))) return prefix;
  }
}

/** A PRD, whose stories code turns into briefs. Of the planner's words only owns and gates are used. */
export function fromPrd(context: Context, path: string): Commission {
  const name = basename(path);
  const text = readUserFile(resolve(context.dir, path));
  const { title = name, stories, background } = requirePrd(name, text);
  const isCut = background.length > BACKGROUND_LIMIT;
  const around = {
    intro: `For background, ${isCut ? "the start of " : ""}what the document says outside its stories:`,
    quoted: background.slice(0, BACKGROUND_LIMIT),
  };
  return {
    title,
    text,
    prompt: "planner-prd",
    view: { document: fenced(text.trim()), stories: stories.map(({ id, needs }) => ({ id, after: needs.join(", ") })) },
    read(answer, { goal, files }) {
      const isSame = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();
      const writtenFor = (story: Story) =>
        answer.filter(({ id }) => isSame(id, story.id)).map(({ brief }) => parseBrief(brief));
      const problems = [
        ...stories.flatMap((story) => problemsWith(story, writtenFor(story))),
        ...answer.flatMap(({ id }) => (stories.some((story) => isSame(id, story.id)) ? [] : `${id} is no story's id`)),
      ];
      if (problems.length > 0) return { units: [], problems, notes: [] };

      const parts = stories.flatMap((story) => writtenFor(story).map(({ header }) => ({ ...story, header })));
      const { needs, notes } = putInOrder(context, parts);
      const prefix = prefixFor(context, stories, goal);
      const isNew = (entry: string) => !entry.startsWith("!") && !files.some(ownership([entry]));
      const units = parts.map(({ id, title, text, header }) => ({
        id: prefix + id,
        brief: composeBrief({
          owns: header.Owns.map((entry) => (isNew(entry) ? `${entry} (new)` : entry)),
          needs: (needs.get(id) ?? []).map((need) => prefix + need),
          gates: header.Gates,
          title,
          quotes: [{ intro: `Build this story of ${name}, and no other:`, quoted: text }, around],
          checks: "Every acceptance criterion of the story holds, and the gates pass.",
        }),
      }));
      return { units, problems, notes };
    },
  };
}
