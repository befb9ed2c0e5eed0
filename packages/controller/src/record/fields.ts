import type { Entry } from "@flywheel-factory/ledger";

// Any field of an imported or `x.*` line may be missing, or of another type, so views that read every line use these.

const fieldOf = (holder: unknown, name: string): unknown => Object(holder)[name];

/** A field, if it holds text. */
export function textIn(entry: Entry, name: string): string | undefined {
  const value = fieldOf(entry, name);
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** A field, if it holds a number. */
export function numberIn(holder: unknown, name: string): number | undefined {
  const value = fieldOf(holder, name);
  return typeof value === "number" ? value : undefined;
}
