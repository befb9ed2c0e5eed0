import type { Hold } from "@flywheel-factory/controller";

/** Why `who` waits, and what ends that. Nothing if it does not wait. */
export const holdLines = (hold: Hold | undefined, who = ""): string[] =>
  hold ? [`${who && `${who} waits: `}${hold.reason}`, ...(hold.fix ? [`  fix: ${hold.fix}`] : [])] : [];
