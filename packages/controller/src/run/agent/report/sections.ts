import type { Line } from "./lines.js";

/** The words by which a worker marks a part of its report, as patterns. */
const LABELS = {
  summary: "summary(?: of (?:the )?changes)?",
  notDone: "(?:what(?: is| was|['’]s) )?not[ _-]done",
  caveat: "caveats?",
  noChange: "no[ _-]changes?(?: needed| made)?",
  question: "(?:open )?questions?",
  need: "needs?",
  reason: "reasons?|retests?",
  finding: "(?:review )?findings?",
  plan: "plan",
  subject: "subject",
  reply: "reply",
} as const;

export type Label = keyof typeof LABELS;

/** In capitals, these are followed by a path or a name, and not by a colon. In small letters they are everyday words. */
const TAKE_A_NAME: readonly Label[] = ["need", "reason", "finding", "plan", "reply"];

const FORMS = (Object.keys(LABELS) as Label[]).map((label) => ({
  label,
  form: new RegExp(
    `^((?:\\d+[.)] )?[^\\p{L}\\d"'“‘]*)(${LABELS[label]})(?![\\p{L}\\d])[*\`]*( ?:[*\`]*| ?[–—]| - |$| )(.*)`,
    "iu",
  ),
}));

/** A part of a report. The lines of one without a label are its prose. */
export interface Section {
  readonly label?: Label;
  readonly lines: Line[];
}

/** Whether a label that is not in capitals is meant as one, and is not a word of the project's or of a quoted log. */
function isMeant(label: Label, { opens, isCode }: Line, hasName: boolean, rest: string): boolean {
  if (isCode || label === "need" || label === "subject" || label === "reply") return false;
  if (label === "finding") return !hasName || /^\S+\W+(?:fixed|disputed)\b/i.test(rest);
  if (hasName) return false;
  if (label === "notDone" || label === "caveat") return true;
  return opens !== "item" && (!rest || !TAKE_A_NAME.includes(label));
}

/** The label that a line begins with, and the rest of the line. */
function labelOf(line: Line): { label: Label; rest: string } | undefined {
  for (const { label, form } of FORMS) {
    const [, before = "", word, separator, after = ""] = form.exec(line.text) ?? [];
    if (!word) continue;
    const hasName = separator === " ";
    // The whole line may be one code span.
    const isSpan = before.includes("`") && after.split("`").length % 2 === 0;
    const rest = line.opens === "columns" ? "" : (isSpan ? after.replace("`", "") : after).trim();
    const isQuoted = line.isCode && before !== "" && before !== "- ";
    const counts =
      word === word.toUpperCase()
        ? !isQuoted && (!hasName || TAKE_A_NAME.includes(label))
        : isMeant(label, line, hasName, rest);
    return counts ? { label, rest } : undefined;
  }
  return undefined;
}

/** A section that is being read, and the line with its label. */
interface Open extends Section {
  readonly head: Line;
  /** Its label announces what follows, and is not itself the point. */
  readonly leadsIn: boolean;
}

/** How models begin an account of their checks, which is no part of a commit. */
const WHAT_IT_RAN = /^(?:test|check|gate|verifi|validat|what I ran)[\p{L} ]{0,20}:/iu;

/** Whether a line that has no label of its own is more of the open section. */
function continues({ label, lines, head, leadsIn }: Open, line: Line): boolean {
  // The options may come in any form.
  if (label === "question" && head.opens !== "item") return true;
  if (line.opens === "heading" || line.isCode !== head.isCode || label === "plan") return false;
  if (head.opens === "item") return line.depth > head.depth || (line.depth === head.depth && line.opens !== "item");
  if (!line.opens) return true;
  if (label === "summary") return !WHAT_IT_RAN.test(line.text);
  if (head.opens === "heading" && leadsIn) return true;
  return leadsIn && (lines.length === 0 || line.depth > 0);
}

const NO_THING = "none|nothing|n/a|nil|no (?:known |open |further )?(?:caveats?|questions?)";
const LEFT =
  "left|outstanding|remaining|remains|else|known|to report|that I know of|at this time|so far|(?:in|from) the brief";
const SIGNS = "[^\\p{L}\\d]*";
const NOTHING = new RegExp(
  `^${SIGNS}(?:(?:no|text)?${SIGNS}$|(?:${NO_THING})(?: (?:${LEFT}))*(?:${SIGNS}$|[.,;:!]\\s| ?[(–—]| - ))`,
  "iu",
);
const EXCEPTION = /\b(?:except|but|apart from|other than|besides|however|(?:al)?though)\b/i;

/** "None" and its like, with or without a remark. "None of the old settings is migrated" is something. */
export const saysNothing = (text: string): boolean => NOTHING.test(text.slice(0, 200)) && !EXCEPTION.test(text);

/** A report's lines, grouped under their labels. */
export function sectionsOf(lines: readonly Line[]): Section[] {
  const sections: Section[] = [];
  let open: Open | undefined;
  for (const line of lines) {
    const marked = labelOf(line);
    if (marked) {
      const { label, rest } = marked;
      const own: Line[] = rest ? [{ text: rest, opens: "paragraph", depth: 0 }] : [];
      open = { label, lines: own, head: line, leadsIn: !rest || rest.endsWith(":") };
      sections.push(open);
    } else if (line.opens === "columns") continue;
    else if (open && continues(open, line)) {
      const depth = open.head.opens === "item" ? line.depth - open.head.depth : line.depth;
      open.lines.push({ ...line, depth });
    } else {
      open = undefined;
      sections.push({ lines: [line] });
    }
    const [first] = open?.lines ?? [];
    if (first && first.opens !== "item" && saysNothing(first.text)) open = undefined;
  }
  return sections;
}
