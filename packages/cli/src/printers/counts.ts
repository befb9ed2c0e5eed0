import type { Counts } from "@flywheel-factory/controller";

export function countsLine(counts: Counts): string {
  const pairs = Object.entries(counts).map(([status, count]) => `${status}=${count}`);
  return ["counts", ...pairs.sort()].join(" ");
}
