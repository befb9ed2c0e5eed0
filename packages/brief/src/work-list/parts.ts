import { someOf } from "@flywheel-factory/text";
import { ACCEPTANCE } from "../prd/criteria.js";
import { quote } from "../quote.js";
import { type Block, isTickedOff, textOf } from "./blocks.js";
import type { Format, Found } from "./format.js";

/** The blocks of a Markdown document that make one item. */
export interface Part {
  readonly id: string;
  readonly title: string;
  readonly blocks: readonly Block[];
  /** A heading further up, without which it could be misread. */
  readonly under?: Block;
}

/** A heading, and all up to the next of its level. */
export interface Section {
  readonly heading: Block;
  readonly blocks: Block[];
}

/** The heading that names the whole document. */
function titleIn(blocks: readonly Block[]): Block | undefined {
  const [first, second] = blocks.filter(({ depth }) => depth === 1);
  return second ? undefined : first;
}

/** The sections under the headings that `opens` picks. One within another stays part of that. */
export function sectionsOf(blocks: readonly Block[], opens: (heading: Block) => boolean): Section[] {
  const title = titleIn(blocks);
  const sections: Section[] = [];
  let open: Section | undefined;
  for (const block of blocks) {
    const level = open?.heading.depth ?? Number.POSITIVE_INFINITY;
    const isOwnCriteria = block.depth === level && ACCEPTANCE.test(block.words) && !opens(block);
    if (block.depth > 0 && block.depth <= level && !isOwnCriteria) {
      open = block !== title && opens(block) ? { heading: block, blocks: [] } : undefined;
      if (open) sections.push(open);
    }
    open?.blocks.push(block);
  }
  return sections;
}

/** What follows a heading's label and number. */
const SEPARATOR = /^[\s.:：)–—-]+/;

/** The sections whose headings start with `label`, which captures a number. That gives each its id, after `prefix`. */
export const numberedParts = (blocks: readonly Block[], label: RegExp, prefix: string): Part[] =>
  sectionsOf(blocks, ({ words }) => label.test(words)).map(({ heading: { words }, blocks }) => ({
    id: prefix + label.exec(words)?.[1],
    title: words.replace(label, "").replace(SEPARATOR, "") || words,
    blocks,
  }));

/** The nearest heading above a block that is not deeper than `depth`. */
export const headingOver = (blocks: readonly Block[], block: Block, depth = 6): Block | undefined =>
  blocks.slice(0, blocks.indexOf(block)).findLast((each) => each.depth > 1 && each.depth <= depth);

/** An id for what has only a title: its first words. */
export const slugOf = (title: string): string =>
  (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).slice(0, 5).join("-");

/** Tells apart ids that were made from titles, since two titles may start alike. */
export function withDistinctIds(parts: readonly Part[]): Part[] {
  const counts = new Map<string, number>();
  return parts.map((part) => {
    const count = (counts.get(part.id) ?? 0) + 1;
    counts.set(part.id, count);
    return count === 1 ? part : { ...part, id: `${part.id}-${count}` };
  });
}

/** A document as its parts, and the rest as background. */
export function foundIn(blocks: readonly Block[], parts: readonly Part[]): Found {
  const taken = new Set(parts.flatMap(({ blocks }) => blocks));
  const rest = blocks.filter((block) => !taken.has(block));
  const strays = rest.filter(({ boxes }) => boxes.some(({ isTicked }) => !isTicked)).map(({ words }) => quote(words));
  return {
    title: titleIn(blocks)?.words,
    items: parts.map(({ id, title, blocks, under }) => ({
      ...{ id, title, needs: [] },
      text: [under ? textOf([under]) : [], textOf(blocks)].flat().join("\n\n"),
      skipped: isTickedOff(blocks) ? "done" : undefined,
    })),
    background: textOf(rest),
    notes: strays.length > 0 ? [`these boxes are in no item, so they are only background: ${someOf(strays, 3)}`] : [],
  };
}

/** How a format is read that is known by its parts alone: a document is in it if `partsOf` finds any. */
export const byParts = (partsOf: (blocks: readonly Block[]) => Part[]): Pick<Format, "recognises" | "read"> => ({
  recognises: ({ blocks }) => partsOf(blocks).length > 0,
  read: ({ blocks }) => foundIn(blocks, partsOf(blocks)),
});
