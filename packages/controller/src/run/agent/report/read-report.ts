import { posix } from "node:path";
import { shortened } from "@flywheel-factory/text";
import { type Line, linesOf, textOf } from "./lines.js";
import { type Label, saysNothing, sectionsOf } from "./sections.js";

const MOST_REQUESTS = 200;
const MOST_POINTS = 20;
const LONGEST_POINT = 600;
const LONGEST_QUESTION = 2000;
const LONGEST_SUMMARY = 4000;

export interface Request {
  readonly path: string;
  readonly reason: string;
}

/** All that a worker's report says. A part is undefined if the report has no such label. */
export interface Said {
  readonly summary?: string;
  /** Empty where the worker wrote "none". */
  readonly caveats?: readonly string[];
  readonly notDone?: readonly string[];
  readonly noChange?: string;
  readonly question?: string;
  /** For its commit. It is asked for only when a hook has refused the title. */
  readonly subject?: string;
  readonly needs?: readonly Request[];
  readonly reasons?: readonly Request[];
  readonly findings: readonly { finding: string; verdict: "fixed" | "disputed"; note?: string }[];
  /** Its answers to the requests on a pull request, by their numbers. */
  readonly replies: readonly (readonly [number, string])[];
  /** What is under no label, without code and headings. */
  readonly prose: string;
}

/** Each paragraph and each item of the outermost list, as one line. */
function pointsIn(lines: readonly Line[]): string[] {
  const points: string[] = [];
  for (const { text, opens, depth } of lines) {
    const last = points.at(-1);
    const isNew = opens && depth <= Number(opens === "item");
    if (last === undefined || isNew) points.push(text);
    else points[points.length - 1] = `${last}${opens === "item" && !/[:.;]$/.test(last) ? ";" : ""} ${text}`;
  }
  return points;
}

const REQUEST = /^(.+?)[*`]*(?::[*`]*| +[-–—]) +(\S.*)/;

/** The `path: reason` points of a report that was written in `dir`. */
function requestsIn(points: readonly string[] = [], dir: string): Request[] | undefined {
  const found = new Map<string, string>();
  for (const point of points) {
    const [, paths = "", reason = ""] = REQUEST.exec(point) ?? [];
    for (const given of reason ? paths.split(/,\s+/) : []) {
      const path = posix.normalize(given.replace(/^[`"']+|[`"']+$/g, ""));
      // The prompt's own form, or its way of saying that there is nothing.
      if (/^(path|none)$/i.test(path)) continue;
      found.set(path.startsWith(`${dir}/`) ? path.slice(dir.length + 1) : path, reason);
    }
  }
  return found.size === 0 ? undefined : [...found].slice(0, MOST_REQUESTS).map(([path, reason]) => ({ path, reason }));
}

const RESPONSE = /^[*`]*([\w.-]+)[*`]*[\s:*`–—-]+(fixed|disputed)\b[\s*`:.,;–—-]*(.*)/i;

/** The last word on each finding. */
function responsesIn(points: readonly string[] = []): Said["findings"] {
  const responses = points.flatMap((point) => {
    const [, finding, word = "", note] = RESPONSE.exec(point) ?? [];
    const verdict = word.toLowerCase() === "fixed" ? ("fixed" as const) : ("disputed" as const);
    return finding ? [[finding, { finding, verdict, note: note || undefined }] as const] : [];
  });
  return [...new Map(responses).values()];
}

function replyIn(point: string): [number, string][] {
  const [, number, text] = /^(\d+)[*`]*:[*`]* *(.+)/.exec(point) ?? [];
  return text ? [[Number(number), text]] : [];
}

/** The first few, and a count of the rest. */
function firstPoints(points: readonly string[] | undefined): string[] | undefined {
  const more = (points?.length ?? 0) - MOST_POINTS;
  return points && [...points.slice(0, MOST_POINTS), ...(more > 0 ? [`and ${more} more, in the worker's report`] : [])];
}

/** Reads the report of a worker that ran in `dir`, in whatever Markdown it is dressed. */
export async function readReport(report: string, dir: string): Promise<Said> {
  const sections = report ? sectionsOf(await linesOf(report)) : [];
  const under = (label?: Label) => sections.filter((each) => each.label === label).map(({ lines }) => lines);
  const points = (label: Label) => {
    const parts = under(label);
    const found = parts.flatMap(pointsIn).filter((point) => !saysNothing(point));
    return parts.length === 0 ? undefined : [...new Set(found)].map((point) => shortened(point, LONGEST_POINT));
  };
  const texts = (label: Label) =>
    under(label)
      .map(textOf)
      .filter((text) => !saysNothing(text));
  const prose = under()
    .flat()
    .filter(({ opens, isCode }) => !isCode && opens !== "heading");
  const isBare = under("noChange").some((lines) => lines.length === 0);
  return {
    summary: shortened(texts("summary").at(-1) ?? "", LONGEST_SUMMARY) || undefined,
    caveats: firstPoints(points("caveat")),
    notDone: firstPoints(points("notDone")),
    noChange: firstPoints(points("noChange"))?.join(" ") || (isBare ? "it gives no reason" : undefined),
    question: shortened(texts("question").join("\n\n"), LONGEST_QUESTION) || undefined,
    subject: under("subject")
      .at(-1)?.[0]
      ?.text.slice(0, LONGEST_POINT)
      .replace(/^([`"])(.+)\1$/, "$2"),
    needs: requestsIn(points("need"), dir),
    reasons: requestsIn(points("reason"), dir),
    findings: responsesIn(points("finding")),
    replies: under("reply").flatMap(pointsIn).flatMap(replyIn),
    prose: textOf(prose),
  };
}
