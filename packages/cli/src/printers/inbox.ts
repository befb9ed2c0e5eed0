import type { InboxItem } from "@flywheel-factory/controller";
import { listOf } from "./drive.js";

export const inboxLines = (items: readonly InboxItem[]): string[] =>
  items.flatMap(({ tasks, reason, evidence, first, command, alternatives, effects = {}, blocks }) => [
    `${listOf(tasks) || "the factory"}: ${reason}`,
    ...(blocks.length > 0 ? [`  blocks: ${listOf(blocks)}`] : []),
    ...evidence.map((line) => `  | ${line}`),
    ...(first ? [`  first:  ${first}`] : []),
    // On a line of its own, so that the command can be copied whole.
    ...[command, ...alternatives].flatMap((line, index) => [
      `  ${index === 0 ? "run:" : "or: "}    ${line}`,
      ...(effects[line] ? [`            (${effects[line]})`] : []),
    ]),
    "",
  ]);
