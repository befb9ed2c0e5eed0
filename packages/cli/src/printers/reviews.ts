import type { ReviewStats } from "@flywheel-factory/controller";
import { columns } from "./columns.js";

const FIELDS = [
  ...(["level", "persona", "reviews", "findings"] as const),
  ...(["blocker", "major", "minor", "nit", "fixed", "disputed", "dismissed"] as const),
];

/** The table of reviews under that of `stats`, if there have been any. */
export function reviewStatsLines(rows: readonly ReviewStats[]): string[] {
  const head = FIELDS.map((field) => field.toUpperCase());
  return rows.length > 0 ? ["", ...columns([head, ...rows.map((row) => FIELDS.map((field) => row[field]))])] : [];
}
