import { readFileSync } from "node:fs";

/** What one of our own files holds. Undefined if it is missing, or a crash tore it. */
export function readJson<T>(path: string): T | undefined {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return undefined;
  }
}
