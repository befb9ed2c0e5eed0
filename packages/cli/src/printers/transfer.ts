import type { Transfer } from "@flywheel-factory/controller/record";
import { plural } from "@flywheel-factory/tui";

export const transferLines = ({ changed, records, kept }: Transfer, done: string): string[] => [
  `${changed ? done : "already up to date"}: ${plural(records, "record")}`,
  ...(kept ? [`the file that was there is kept at ${kept}`] : []),
];
