import { stripVTControlCharacters } from "node:util";
import { oneLine } from "@flywheel-factory/text";

/** A slice keeps its whole source alive, and may end in half a character; a trip through bytes cures both. */
const copy = (text: string) => Buffer.from(text).toString();

/** `text`, or its start and an ellipsis in `limit` characters. */
export const head = (text: string, limit: number): string =>
  text.length <= limit ? copy(text) : `${copy(text.slice(0, limit - 1))}…`;

/** `text`, or an ellipsis and its end in `limit` characters. */
export const tail = (text: string, limit: number): string =>
  text.length <= limit ? text : `…${copy(text.slice(1 - limit))}`;

/** Text from an agent as one line that cannot steer a terminal. */
export const plainLine = (text: string): string => oneLine(stripVTControlCharacters(text));
