import type { Observation } from "@flywheel-factory/adapters";

type Ending = { readonly kind: "outcome"; readonly reason: string; readonly note?: string };

const LIMIT = 8_000_000;

/** An adapter's own `end` has no line: only the run's outcome knows of an exit code, stderr or a watchdog. */
function lineFor(seen: Observation | Ending, dir: string): string | undefined {
  if (seen.kind === "outcome")
    return seen.reason === "stop" ? undefined : `! ${[seen.reason, seen.note].filter(Boolean).join(": ")}`;
  if (seen.kind === "tool")
    return seen.command ? `$ ${seen.command}` : `> ${seen.name} ${seen.path?.replace(`${dir}/`, "") ?? ""}`.trim();
  if (seen.kind === "denied") return `! refused${seen.write ? `: a write to ${seen.write}` : ""}`;
  return undefined;
}

/** Turns what an agent says and does into text for a person, up to a limit. */
export function transcriber(dir: string, write: (text: string) => void): (seen: Observation | Ending) => void {
  let [left, isMidLine] = [LIMIT, false];
  let last: string | undefined;
  return (seen) => {
    const line = lineFor(seen, dir);
    const text = seen.kind === "text" ? seen.text : line && `${line}\n`;
    if (!text || left <= 0) return;
    // Some agents give their last message again, as their result.
    if (seen.kind === "text" && !seen.continues && text === last) return;
    last = text;
    const start = isMidLine && !(seen.kind === "text" && seen.continues) ? "\n" : "";
    write(text.length < left ? start + text : `${start}${text.slice(0, left)}\n! the rest is only in the raw stream\n`);
    [left, isMidLine] = [left - text.length, !text.endsWith("\n")];
  };
}
