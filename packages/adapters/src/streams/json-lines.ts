import { orNothing } from "@flywheel-factory/text";

/** One line of an agent's stream. */
export type StreamEvent = Readonly<Record<string, unknown>>;

/** Far more than a model can put in one reply; it keeps memory flat when a line never ends. */
const MAX_LINE_LENGTH = 16 * 2 ** 20;

/** The JSON object on a line, if that is what the line holds. */
export function parseEvent(line: string): StreamEvent | undefined {
  const text = line.trim();
  return text.startsWith("{") ? orNothing(() => JSON.parse(text)) : undefined;
}

/** The JSON objects in a stream, one a line. Other lines, and lines of over 16 Mi characters, are skipped. */
export async function* jsonLines(stream: AsyncIterable<Uint8Array>): AsyncGenerator<StreamEvent> {
  const decoder = new TextDecoder();
  // Undefined while an overlong line goes by.
  let line: string | undefined = "";
  for await (const chunk of stream) {
    for (const [index, piece] of decoder.decode(chunk, { stream: true }).split("\n").entries()) {
      if (index > 0) {
        const event = parseEvent(line ?? "");
        if (event) yield event;
        line = "";
      }
      if (line !== undefined) line = line.length + piece.length > MAX_LINE_LENGTH ? undefined : line + piece;
    }
  }
  const last = parseEvent(line ?? "");
  if (last) yield last;
}
