import { tokenise } from "@flywheel-factory/ecosystems";
import { shapeOf } from "../test-edits/likeness.js";
import { isFixture } from "./languages/common.js";
import { isLeftOut, isNamedTest, languageOf } from "./languages/languages.js";
import type { Block, Outline } from "./outline.js";

/** A test file before and after the work. A side that is missing has an empty outline. */
export interface TestEdit {
  readonly path: string;
  readonly movedTo?: string;
  readonly isAdded: boolean;
  readonly isGone: boolean;
  readonly was: Outline;
  readonly now: Outline;
}

const casesOf = (blocks: readonly Block[]) => blocks.filter(({ isCase }) => isCase);
const namesakes = (blocks: readonly Block[], name: string) => blocks.filter((block) => block.name === name);

/** The one among `blocks` that a case became: under its own name, or with only names changed. */
function heirAmong(blocks: readonly Block[], { name, body }: Block): Block | [] {
  const shape = body && blocks.length > 0 && shapeOf(tokenise(body));
  const isAlike = (block: Block) => shape && block.body && shapeOf(tokenise(block.body)) === shape;
  return namesakes(blocks, name)[0] ?? blocks.find(isAlike) ?? [];
}

/** Whether a runner that found the one file would find the other. */
const canTakeOver = (from: string, to: string) =>
  languageOf(from) === languageOf(to) &&
  (isFixture(from) || !isFixture(to)) &&
  (isNamedTest(to) || !isNamedTest(from) || languageOf(to)?.inline !== undefined) &&
  (isLeftOut(from) || !isLeftOut(to));

/** Whether a block that ran is now marked, under its own name or a new one. */
function gainsMark(was: readonly Block[], now: readonly Block[]): boolean {
  return now.some(({ name, marks }) =>
    marks.some((mark) => {
      const count = (blocks: readonly Block[]) => blocks.filter((block) => block.marks.includes(mark)).length;
      const isKnown = namesakes(was, name).length > 0;
      const [before, after] = isKnown ? [namesakes(was, name), namesakes(now, name)] : [casesOf(was), casesOf(now)];
      return count(after) > count(before) && after.length - count(after) < before.length - count(before);
    }),
  );
}

/** Whether a case is still in its file, but in a comment, or as a function that no runner picks up. */
function shelvesCase(was: Outline, now: Outline, moved: readonly Block[]): boolean {
  if (now.cases.length + moved.length >= was.cases.length) return false;
  const isNew = ({ name }: Block) => namesakes(was.blocks, name).every(({ isCase }) => isCase);
  const plain = now.blocks.filter((block) => !block.isCase && isNew(block)).map(({ name }) => name.toLowerCase());
  return was.cases
    .filter(({ name }) => namesakes([...now.cases, ...moved], name).length === 0)
    .some(({ name, head }) => now.words.includes(head) || plain.some((other) => other.endsWith(name.toLowerCase())));
}

/** The test files whose tests are gone, and those whose tests no longer all run. */
export function lostTests(edits: readonly TestEdit[]): { deleted: string[]; skipped: string[] } {
  const deleted: string[] = [];
  const skipped: string[] = [];
  const renamed = new Set(edits.map(({ movedTo }) => movedTo));
  const arrivals = edits.map(({ path, was, now }) => ({
    path,
    blocks: now.blocks.filter(({ name }) => namesakes(now.blocks, name).length > namesakes(was.blocks, name).length),
  }));

  for (const { path, movedTo, isAdded, isGone, was, now: own } of edits) {
    if (isAdded) {
      if (own.onlys > 0 && !renamed.has(path) && !isFixture(path)) skipped.push(path);
      continue;
    }
    const successor = edits.find((edit) => edit.path === movedTo && canTakeOver(path, edit.path));
    const now = successor?.now ?? own;
    const left = was.cases.filter(({ name }) => namesakes(now.blocks, name).length === 0);
    const elsewhere = arrivals.filter((other) => other.path !== path && canTakeOver(path, other.path));
    const candidates = casesOf(elsewhere.flatMap(({ blocks }) => blocks));
    const moved = left.flatMap((block) => heirAmong(candidates, block));

    const isEmptied = was.hasTests ? !now.hasTests : isGone && !successor && isNamedTest(path);
    if (isEmptied && moved.length * 2 <= left.length && !isFixture(path)) deleted.push(path);
    const isShelved = !isEmptied && !isFixture(path) && shelvesCase(was, now, moved);
    const gainsFileMark = now.marks.some((mark) => !was.marks.includes(mark));
    if (now.onlys > was.onlys || gainsFileMark || isShelved || gainsMark(was.blocks, [...now.blocks, ...moved]))
      skipped.push(path);
  }
  return { deleted, skipped };
}
