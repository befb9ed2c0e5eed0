import type { Entry } from "@flywheel-factory/ledger";

/** A field, if it holds text. On a line that is not native, any field may be missing, or of another type. */
export function textIn(entry: Entry, name: string): string | undefined {
  const value: unknown = Object(entry)[name];
  return typeof value === "string" && value !== "" ? value : undefined;
}
