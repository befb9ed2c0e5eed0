import { existsSync, readFileSync } from "node:fs";
import { FactoryError } from "./error.js";
import { replaceFile } from "./replace-file.js";

type Markers = readonly [start: string, end: string];

/** `text` with `block` where its markers are or, if it has none, at its end. */
function place(path: string, text: string, block: string, eol: string, [opening, closing]: Markers): string {
  // A marker counts only on a line of its own, so prose may mention one. The three bytes are a byte order mark.
  const marker = new RegExp(`(?<=^(?:\xef\xbb\xbf)?[ \\t]*)(?:${opening}|${closing})(?=[ \\t]*$)`, "gm");
  const markers = [...text.matchAll(marker)];
  const [start, end, extra] = markers;
  if (!start) return `${text}${text && eol.repeat(text.endsWith("\n") ? 1 : 2)}${block}${eol}`;
  if (start[0] === opening && end?.[0] === closing && !extra) {
    return `${text.slice(0, start.index)}${block}${text.slice(end.index + closing.length)}`;
  }
  const found = markers
    .slice(0, 6)
    .map(
      ({ 0: marker, index }) =>
        `${marker === opening ? "start" : "end"} on line ${text.slice(0, index).split("\n").length}`,
    );
  const fix = `leave one ${opening} and after it one ${closing}, each on a line of its own, or remove them all`;
  throw new FactoryError("markers", `${path} has damaged markers (${found.join(", ")}), and was left as it is`, fix);
}

/** A file's bytes with `lines` as the block called `name`, in the file's own line endings. Every other byte stays. */
export function withBlock(path: string, name: string, lines: readonly string[]): Buffer {
  const markers: Markers = [`<!-- flywheel:${name}:start -->`, `<!-- flywheel:${name}:end -->`];
  // Latin-1 has one character for each byte, so text in any encoding that extends ASCII comes back as it was.
  const before = existsSync(path) ? readFileSync(path, "latin1") : "";
  if (before.includes("\0")) {
    throw new FactoryError("markers", `${path} is UTF-16 or is not text, and was left as it is`, "save it as UTF-8");
  }
  const eol = /\r?\n/.exec(before)?.[0] ?? "\n";
  const block = Buffer.from([markers[0], ...lines, "", markers[1]].join(eol)).toString("latin1");
  return Buffer.from(place(path, before, block, eol, markers), "latin1");
}

/** Rewrites the status block of a file. */
export function writeBlock(path: string, lines: readonly string[]): void {
  const after = withBlock(path, "status", lines);
  if (!existsSync(path) || !after.equals(readFileSync(path))) replaceFile(path, after);
}
