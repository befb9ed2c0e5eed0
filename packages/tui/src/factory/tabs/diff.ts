import type { Style, Tone } from "../../draw/line.js";
import { paragraphs } from "../../draw/prose.js";
import { plural } from "../../text.js";
import { notice, type Text, text } from "../view.js";

const MOST_LINES = 10_000;
const TONES: Readonly<Record<string, Tone>> = { "+": "good", "-": "bad", "@": "running", "\\": "dim" };

function colour(diff: string): Text {
  if (!diff.trim()) return notice("It has changed nothing.");
  const lines = paragraphs(diff);
  const counts = { files: 0, good: 0, bad: 0 };
  let isInHunk = false;
  const styled = lines.map((line) => {
    const isFile = line.text.startsWith("diff --git ");
    isInHunk = !isFile && (isInHunk || line.text.startsWith("@@"));
    const tone = isInHunk ? TONES[line.text.charAt(0)] : "dim";
    if (isFile) counts.files += 1;
    if (tone === "good" || tone === "bad") counts[tone] += 1;
    const style: Style = isFile ? { tone: "accent", bold: true } : { tone };
    return { ...line, style };
  });
  const rest = lines.length - MOST_LINES;
  return text([
    { text: `${plural(counts.files, "file")}, +${counts.good} -${counts.bad}`, style: { bold: true } },
    ...styled.slice(0, MOST_LINES),
    ...(rest > 0 ? paragraphs(`… flywheel diff prints the other ${plural(rest, "line")}`, "dim") : []),
  ]);
}

let latest: { readonly diff: string; readonly text: Text } | undefined;

/** A diff in colour. The latest is kept, since it is asked for again at every key. */
export function diffText(diff: string): Text {
  if (latest?.diff !== diff) latest = { diff, text: colour(diff) };
  return latest.text;
}
