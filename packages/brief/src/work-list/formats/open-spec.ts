import type { Block } from "../blocks.js";
import type { Format } from "../format.js";
import {
  byParts,
  foundIn,
  headingOver,
  numberedParts,
  type Part,
  sectionsOf,
  slugOf,
  withDistinctIds,
} from "../parts.js";

const REQUIREMENT = /^Requirement:\s*|^(?=RENAMED Requirements)/i;

function requirementsOf(all: readonly Block[]): Part[] {
  const parts = sectionsOf(all, ({ words }) => REQUIREMENT.test(words)).map(({ heading, blocks }) => {
    const title = heading.words.replace(REQUIREMENT, "");
    // Only the heading above says whether it is added, modified or removed.
    return { id: slugOf(title), title, blocks, under: headingOver(all, heading, heading.depth - 1) };
  });
  return withDistinctIds(parts);
}

export const openSpec: Format = { name: "OpenSpec's spec.md", ...byParts(requirementsOf) };

const groupsOf = (blocks: readonly Block[]) => numberedParts(blocks, /^(\d+(?:\.\d+)*[a-z]?)[.)]?\s/, "task-");

export const openSpecTasks: Format = {
  name: "OpenSpec's tasks.md",
  isSequence: true,
  recognises({ blocks }) {
    // Any document may number its chapters, but then some hold no task, or some tasks stand outside them.
    const counts = groupsOf(blocks).map((group) => group.blocks.filter(({ isTask }) => isTask).length);
    const inGroups = counts.reduce((sum, count) => sum + count, 0);
    return inGroups > 0 && !counts.includes(0) && inGroups === blocks.filter(({ isTask }) => isTask).length;
  },
  read: ({ blocks }) => foundIn(blocks, groupsOf(blocks)),
};
