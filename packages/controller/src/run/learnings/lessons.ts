import { overlap } from "@flywheel-factory/brief";
import type { Unit } from "@flywheel-factory/ledger";
import { type Lesson, rankOf } from "@flywheel-factory/ledger/internal";
import { visibleLine } from "../../basics/visible.js";
import type { RecordContext } from "../../record/context.js";
import { fenced } from "../agent/render-prompt.js";
import { ancestorsOf } from "./memory.js";

/** The lessons in one prompt take at most this many bytes. */
const BUDGET = 6000;

/** What a unit is told of other units' work. */
export interface Lessons {
  /** A code block with one JSON object a line, so that no lesson can start a line, a heading or a block. */
  readonly block: string;
  readonly ids: readonly string[];
  /** How many more concern its paths, and did not fit. */
  readonly omitted: number;
}

/** The lessons that concern `owns`: the most severe first, and then the newest. It reads only the floor's summary. */
export function lessonsFor({ ledger, mask }: RecordContext, unit: Unit, owns: readonly string[]): Lessons | undefined {
  const floor = ledger.floor();
  // The unit's memory already has the directions that were rejected in its own line.
  const line = new Set([unit, ...ancestorsOf(floor, unit)].flatMap(({ id, course }) => (course ? id : [])));
  const concerning = floor.learned.lessons
    .filter(({ severity, task, paths }) => (severity || !line.has(task)) && overlap(paths, owns) !== undefined)
    .reverse()
    .sort((a, b) => rankOf(a) - rankOf(b));
  const wordsOf = ({ says }: Lesson) =>
    Object.fromEntries(Object.entries(says).map(([name, text]) => [name, mask(visibleLine(text))]));

  const chosen = new Map<string, string>();
  const said = new Set<string>();
  let room = BUDGET;
  for (const lesson of concerning) {
    const words = wordsOf(lesson);
    if (said.has(JSON.stringify(words))) continue;
    said.add(JSON.stringify(words));
    const json = JSON.stringify({ id: lesson.id, unit: visibleLine(lesson.task) || undefined, ...words });
    // Some agents read a tag as their harness's voice, and @path as a file to include.
    const text = json.replace(/<(?=[/\w|])|(?<!\w)@/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
    const size = Buffer.byteLength(text) + 1;
    if (size > room) continue;
    room -= size;
    chosen.set(lesson.id, text);
  }
  if (chosen.size === 0) return undefined;
  return { block: fenced([...chosen.values()].join("\n")), ids: [...chosen.keys()], omitted: said.size - chosen.size };
}

/** What `dispatched` records of them. A user's own template may have left them out. */
export const lessonsIn = (prompt: string, lessons: Lessons | undefined) =>
  lessons && prompt.includes(lessons.block)
    ? { learnings: lessons.ids, learnings_omitted: lessons.omitted || undefined }
    : {};
