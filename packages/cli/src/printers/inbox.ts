import type { InboxItem } from "@flywheel-factory/controller";
import { listOf } from "./drive.js";

export const inboxLines = (items: readonly InboxItem[]): string[] =>
  items.flatMap(({ tasks, reason, evidence, first, command, alternatives, blocks }) => [
    `${listOf(tasks) || "the factory"}: ${reason}`,
    ...(blocks.length > 0 ? [`  blocks: ${listOf(blocks)}`] : []),
    ...evidence.map((line) => `  | ${line}`),
    ...(first ? [`  first:  ${first}`] : []),
    `  run:    ${command}`,
    ...alternatives.map((other) => `  or:     ${other}`),
    "",
  ]);
