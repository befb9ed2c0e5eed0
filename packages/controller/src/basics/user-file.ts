import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { FactoryError } from "./error.js";

const LIMIT = 1024 * 1024;

export const readText = (path: string): string => legacyHookDecode(readFileSync(path), "utf-8");

/** The text of a file that a person named, however it was saved. Over 1 MB is refused. */
export function readUserFile(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw new FactoryError("usage", `there is no file ${path}`, "check the path");
  if (stats.size > LIMIT) throw new FactoryError("usage", `${path} is over 1 MB`, "make it shorter");
  return readText(path).replace(/\r\n?/g, "\n");
}
