import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { orNothing } from "@flywheel-factory/text";
import { linesFrom } from "../chain/lines.js";
import { withFile } from "../chain/read.js";

/** The folder where the Go flywheel keeps the shards of the ledger at `path`. */
export const shardsBeside = (path: string): string => join(dirname(path), "events");

/** Whose the ledger at `path` is, by its first event or by shards beside it. Undefined if it shows neither. */
export function writerOf(path: string): "ours" | "go" | undefined {
  const first = existsSync(path) ? withFile(path, firstEvent) : undefined;
  // A ledger of ours that has lost its first line is still ours.
  if (first) return first.kind === "opened" || ("seq" in first && "prev" in first) ? "ours" : "go";
  return existsSync(shardsBeside(path)) ? "go" : undefined;
}

/** Whether the Go flywheel wrote the ledger at `path`. */
export const isGoLedger = (path: string): boolean => writerOf(path) === "go";

function firstEvent(fd: number): { readonly kind: unknown } | undefined {
  for (const line of linesFrom(fd, 0)) {
    // A blank or damaged line says nothing of who wrote the rest.
    const event = Object(orNothing(() => JSON.parse(line.toString().trim())));
    if ("kind" in event) return event;
  }
  return undefined;
}
