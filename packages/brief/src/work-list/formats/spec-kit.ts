import type { Block } from "../blocks.js";
import type { Format } from "../format.js";
import { byParts, numberedParts, type Part, type Section, sectionsOf } from "../parts.js";

export const specKitSpec: Format = {
  name: "spec-kit's spec.md",
  ...byParts((blocks) => numberedParts(blocks, /^User Story (\d+(?:\.\d+)*[a-z]?)\b/i, "US")),
};

const isTask = ({ isTask, words }: Block) => isTask && /^\[?T\d{3}/.test(words);

/** A task is often one file, which no gate could judge, so a phase is the item. Its heading may be in any language. */
function phasesOf(blocks: readonly Block[]): Section[] {
  const at = (level: number) =>
    sectionsOf(blocks, ({ depth }) => depth === level).filter(({ blocks }) => blocks.some(isTask));
  const holdsAll = (phases: readonly Section[]) =>
    phases.flatMap(({ blocks }) => blocks.filter(isTask)).length === blocks.filter(isTask).length;
  return [2, 3].map(at).find((phases) => phases.length > 1 && holdsAll(phases)) ?? [];
}

function partOf({ heading: { words }, blocks }: Section): Part {
  const [, number, title = words] = /^\S+ (\d+(?:\.\d+)*[a-z]?)\s*[:：–—-]\s*(.+)/i.exec(words) ?? [];
  const firstTask = /T\d+/.exec(blocks.find(isTask)?.words ?? "")?.[0] ?? "";
  return { id: number ? `phase-${number}` : firstTask, title, blocks };
}

export const specKitTasks: Format = {
  name: "spec-kit's tasks.md",
  isSequence: true,
  ...byParts((blocks) => phasesOf(blocks).map(partOf)),
};
