import type { Counts } from "@flywheel-factory/controller";

export const countsLine = (counts: Counts): string =>
  [
    "counts",
    ...Object.entries(counts)
      .map(([status, count]) => `${status}=${count}`)
      .sort(),
  ].join(" ");
