import { type Block, isMostlyTasks } from "../blocks.js";
import type { Format } from "../format.js";
import { byParts, foundIn, headingOver, numberedParts } from "../parts.js";

export const kiroRequirements: Format = {
  name: "Kiro's requirements.md",
  ...byParts((blocks) => numberedParts(blocks, /^Requirement (\d+(?:\.\d+)*[a-z]?)\b/i, "requirement-")),
};

const NUMBER = /^(\d+)(?:(?:\.\d+)+\.?|\.)\s+/;

export const kiroTasks: Format = {
  name: "Kiro's tasks.md",
  isSequence: true,
  recognises: ({ blocks }) =>
    isMostlyTasks(blocks) && blocks.every(({ isTask, words }) => !isTask || NUMBER.test(words)),
  read({ blocks }) {
    // 2.1 belongs to task 2, whether or not it is indented.
    const parts: { id: string; title: string; blocks: Block[]; under?: Block }[] = [];
    for (const block of blocks.filter(({ isTask }) => isTask)) {
      const id = `task-${NUMBER.exec(block.words)?.[1]}`;
      const last = parts.at(-1);
      if (last?.id === id) last.blocks.push(block);
      else
        parts.push({ id, title: block.words.replace(NUMBER, ""), blocks: [block], under: headingOver(blocks, block) });
    }
    return foundIn(blocks, parts);
  },
};
