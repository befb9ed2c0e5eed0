import { createReadStream } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { shortened } from "@flywheel-factory/text";

const LINE_LIMIT = 500;
const LINES_BEFORE = 2;
const LINES_AFTER = 12;

const TROUBLE = /\bnot ok\b|\bfail(ed|ure|ing)?\b|error\b|exception\b|\bpanic|\bassert|\btraceback\b|[✗✘✖×]/i;
/** A passing test may have "error" in its name. */
const SUCCESS = /^\s*(✓|✔|ok\b|PASS\b|--- PASS|=== RUN|# Subtest)|\b(PASSED|\.\.\. ok)\b/;

interface Line {
  readonly number: number;
  readonly text: string;
}

/** The lines of a log, with memory flat however long one is. */
export async function* lines(path: string): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of createReadStream(path, "utf8")) {
    const parts = `${rest}${chunk}`.split("\n");
    rest = parts.pop()?.slice(0, 8 * LINE_LIMIT) ?? "";
    yield* parts;
  }
  if (rest) yield rest;
}

/** Keeps the newest lines that fit in `limit` characters, and always the last one. */
function window(limit: number) {
  const kept: Line[] = [];
  let size = 0;
  return {
    kept,
    push(line: Line) {
      kept.push(line);
      for (size += line.text.length + 1; size > limit && kept.length > 1; )
        size -= (kept.shift()?.text.length ?? 0) + 1;
    },
  };
}

/**
 * The part of a log that matters, in about `limit` characters: all of a short log, and of a long one the first
 * failures with their context and then the end. Escape sequences are removed. Memory stays flat.
 */
export async function excerpt(path: string, limit = 8000): Promise<string> {
  const recent = window(limit);
  const trouble = new Map<number, Line>();
  let room = limit * 0.6;
  let number = 0;
  let keepUntil = 0;
  for await (const raw of lines(path)) {
    const clean = stripVTControlCharacters(raw.slice(0, 8 * LINE_LIMIT)).replace(/[^\P{Cc}\t]/gu, "");
    const text = shortened(clean, LINE_LIMIT);
    recent.push({ number: ++number, text });
    if (room <= 0) continue;
    if (TROUBLE.test(text) && !SUCCESS.test(text)) keepUntil = number + LINES_AFTER;
    if (number > keepUntil) continue;
    for (const line of recent.kept.slice(-1 - LINES_BEFORE).filter((each) => !trouble.has(each.number))) {
      trouble.set(line.number, line);
      room -= line.text.length + 1;
    }
  }

  const end = window(recent.kept.length === number ? limit : limit * 0.4 + Math.max(room, 0));
  for (const line of recent.kept) end.push(line);
  const shown = [...new Set([...trouble.values(), ...end.kept])].sort((a, b) => a.number - b.number);
  return shown
    .flatMap((line, index) => {
      const gap = line.number - (shown[index - 1]?.number ?? 0) - 1;
      return gap > 0 ? [`[${gap} lines left out]`, line.text] : line.text;
    })
    .join("\n");
}
