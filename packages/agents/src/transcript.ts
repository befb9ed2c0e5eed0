import type { Observation } from "@flywheel-factory/adapters";
import { headAndTail } from "@flywheel-factory/workcell/internal";

type Ending = { readonly kind: "outcome"; readonly reason: string; readonly note?: string };

/** An adapter's own `end` has no line: only the run's outcome knows of an exit code, stderr or a watchdog. */
function lineFor(seen: Observation | Ending, dir: string): string | undefined {
  if (seen.kind === "outcome")
    return seen.reason === "stop" ? undefined : `! ${[seen.reason, seen.note].filter(Boolean).join(": ")}`;
  if (seen.kind === "tool")
    return seen.command ? `$ ${seen.command}` : `> ${seen.name} ${seen.path?.replace(`${dir}/`, "") ?? ""}`.trim();
  if (seen.kind === "denied") return `! refused${seen.write ? `: a write to ${seen.write}` : ""}`;
  return undefined;
}

/** Turns what an agent says and does into text for a person: of a flood, its start and, with the outcome, its end. */
export function transcriber(dir: string, write: (text: string) => void): (seen: Observation | Ending) => void {
  const log = headAndTail((bytes) => write(bytes.toString()));
  let isMidLine = false;
  let last: string | undefined;
  return (seen) => {
    const line = lineFor(seen, dir);
    const text = seen.kind === "text" ? seen.text : line && `${line}\n`;
    // Some agents give their last message again, as their result.
    const isRepeated = seen.kind === "text" && !seen.continues && text === last;
    if (text && !isRepeated) {
      log.write(isMidLine && !(seen.kind === "text" && seen.continues) ? `\n${text}` : text);
      [last, isMidLine] = [text, !text.endsWith("\n")];
    }
    if (seen.kind === "outcome") log.end();
  };
}
