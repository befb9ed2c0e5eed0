import { basename, isAbsolute, resolve } from "node:path";
import { parseWorkList } from "@flywheel-factory/brief";
import { FactoryError } from "../../basics/error.js";
import { readUserFile } from "../../basics/user-file.js";
import type { Context } from "../../run/context.js";
import { fromList } from "./from-list.js";
import { fromText } from "./from-text.js";
import type { PlannerJob } from "./planner-job.js";

/** A tracker's file is mostly closed items, which no model is shown. */
const LIST_MEGABYTES = 50;
const LONGEST_TEXT = 1024 * 1024;

/** The work in a file: its items if a reader knows its format, or else all of its text. */
export async function fromFile(context: Context, path: string): Promise<PlannerJob> {
  const file = resolve(context.dir, path);
  const from = context.layout.recorded(file);
  const name = isAbsolute(from) ? basename(from) : from;
  const text = readUserFile(file, LIST_MEGABYTES);
  const refuse = (problem: string, fix: string) => new FactoryError("usage", `${name} ${problem}`, fix);
  if (!text.trim()) throw refuse("is empty", "write in it what you want built");
  if (text.includes("\0")) throw refuse("is not text", "save it as Markdown or plain text");

  const list = await parseWorkList(text);
  if (list) return { title: list.title ?? name, text, from, ...fromList(context, name, list) };
  if (text.length > LONGEST_TEXT) throw refuse("is over 1 MB, which is too much for a planner", "plan a part of it");
  return { title: name, text, from, ...fromText(context, name, text) };
}
