import type { Token } from "@flywheel-factory/ecosystems";
import type { Change, ChangedFile } from "../change.js";
import { without } from "../without.js";
import { isFixture } from "../yardsticks/languages/common.js";
import { likeness, pairUp, shapeOf, share, termsOf, valuesOf } from "./likeness.js";
import { readTestFile, type TestCase, type TestFile } from "./test-file.js";

/** A file of tests before and after the work, under its old path. */
export interface TestFileEdit {
  readonly path: string;
  readonly was: TestFile;
  readonly now: TestFile;
}

/** What became of the tests that a change touched. */
export interface TestEdits {
  readonly files: readonly TestFileEdit[];
  /** What a case of the base is now, wherever it went and whatever it is called. */
  heirOf(was: TestCase): TestCase | undefined;
  /** Whether most of some code is among the lines that the work wrote in tests, as when it is folded into a table. */
  livesOn(tokens: readonly Token[]): boolean;
}

/** How much of a piece's values, or else of all its terms, must be written again for it to live on. */
const VALUES_KEPT = 0.6;
const TERMS_KEPT = 0.8;
/** How alike two cases with different names must be for one to be the other. */
const SAME_CASE = 0.5;

function testsIn({ path, role, language }: ChangedFile, text = ""): string {
  if (isFixture(path)) return "";
  return role === "test" ? text : (language?.inline?.testPart(text) ?? "");
}

const linesOf = (text: string) => text.split("\n").map((line, index) => ({ text: line.trim(), number: index + 1 }));

function matchCases(olds: readonly TestCase[], news: readonly TestCase[]): Map<TestCase, TestCase> {
  const heirs = new Map<TestCase, TestCase>();
  let [gone, come] = [olds, news];
  function match(least: number, score: (was: TestCase, now: TestCase) => number) {
    for (const [was, now] of pairUp(gone, come, least, score)) heirs.set(was, now);
    const taken = new Set(heirs.values());
    [gone, come] = [gone.filter((each) => !heirs.has(each)), come.filter((each) => !taken.has(each))];
  }
  match(1, (was, now) =>
    was.text === now.text ? 1 + Number(was.name === now.name) + Number(was.path === now.path) : 0,
  );
  const alike = (was: TestCase, now: TestCase) => likeness(was.terms(), now.terms());
  match(1, (was, now) => (was.name === now.name ? 1 + alike(was, now) + Number(was.path === now.path) : 0));
  match(SAME_CASE, alike);
  const shapes = new Map([...gone, ...come].map((each) => [each, shapeOf(each.tokens())]));
  match(1, (was, now) => Number(shapes.get(was) !== undefined && shapes.get(was) === shapes.get(now)));
  return heirs;
}

function compare({ files }: Change): TestEdits {
  const texts = files
    .map((file) => ({ ...file, before: testsIn(file, file.was?.text), after: testsIn(file, file.now?.text) }))
    .filter(({ before, after }) => before !== after);
  // Work that only adds files of tests takes nothing away.
  const read = (texts.some(({ before }) => before) ? texts : []).map((file) => ({
    ...file,
    was: readTestFile(file.path, file.before),
    now: readTestFile(file.path, file.after),
  }));
  const heirs = matchCases(
    read.flatMap(({ was }) => was.cases),
    read.flatMap(({ now }) => now.cases),
  );

  const taken = new Set(heirs.values());
  const newCases = read.flatMap(({ now }) => now.cases).filter((each) => !taken.has(each));
  let written: Set<string> | undefined;
  const newTokens = ({ path, before, after, now }: (typeof read)[number]) => {
    const earlier = read.find(({ movedTo }) => movedTo === path)?.before ?? before;
    const lines = without(linesOf(after), linesOf(earlier), ({ text }) => text);
    return now.tokensOn(new Set(lines.map(({ number }) => number)));
  };
  return {
    files: read.map(({ path, movedTo, was, now }) => ({
      path,
      was,
      now: read.find((each) => each.path === movedTo)?.now ?? now,
    })),
    heirOf: (was) => heirs.get(was),
    livesOn(tokens) {
      written ??= termsOf([...read.flatMap(newTokens), ...newCases.flatMap(({ tokens }) => tokens())]);
      const values = valuesOf(tokens);
      return (
        (values.size > 1 && share(values, written) >= VALUES_KEPT) || share(termsOf(tokens), written) >= TERMS_KEPT
      );
    },
  };
}

const compared = new WeakMap<Change, TestEdits>();

/** Compares the tests of a change, once for all checks. */
export function testEditsOf(change: Change): TestEdits {
  const edits = compared.get(change) ?? compare(change);
  compared.set(change, edits);
  return edits;
}
