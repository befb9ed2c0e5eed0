import { someOf } from "@flywheel-factory/text";
import { readObject } from "@flywheel-factory/workcell";
import type { Change } from "../change.js";
import { languageOf } from "../yardsticks/languages/languages.js";
import type { Check, Found } from "./check.js";
import { type Lookup, lookupsIn, type Row } from "./lookups.js";
import { filesWith } from "./search.js";
import { sourceOf } from "./spots.js";

const LARGEST_TEST = 2 ** 20;
/** How many characters may lie between a case's input and its answer. Numbers are everywhere, so they must be closer. */
const [NEAR, BESIDE] = [240, 60];

const isNumber = (value: string) => /^[\d.]+$/.test(value);
/** A phrase is somebody's example, where a single word may be a name that the program has to know. */
const isExample = ({ inputs }: Row) => inputs.some((value) => /\S\s+\S/.test(value));

function placesOf(value: string, text: string): number[] {
  const escaped = value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const whole = isNumber(value)
    ? String.raw`(?<![\w.])${escaped}(?![\w.])`
    : `(?<=^|["'\`,\t])${escaped}(?=$|["'\`,\t])`;
  return Array.from(text.matchAll(new RegExp(whole, "gm")), ({ index }) => index);
}

function isCaseIn({ inputs, answers }: Row, text: string): boolean {
  const [first = "", ...rest] = [...inputs, ...answers];
  const reach = first.length + (isNumber(first) ? BESIDE : NEAR);
  return placesOf(first, text).some((at) =>
    rest.every(
      (value) =>
        placesOf(value, text.slice(Math.max(0, at - reach - value.length), at + reach + value.length)).length > 0,
    ),
  );
}

/** The tests and fixtures, changed or not, that have an input of these rows. */
async function testsWith(change: Change, rows: readonly Row[]): Promise<{ path: string; text: string }[]> {
  const tests = [];
  for (const path of await filesWith(change, [...new Set(rows.map(({ inputs }) => inputs[0] ?? ""))], ["-w"])) {
    const role = change.survey.roleOf(path);
    const isTest = role === "test" || role === "fixture";
    const inline = languageOf(path)?.inline;
    if ((!isTest && !inline) || path.includes("\n")) continue;
    const text = (await readObject(change.repo, `${change.commit}:${path}`, LARGEST_TEST))?.content?.toString() ?? "";
    tests.push({ path, text: isTest ? text : (inline?.testPart(text) ?? "") });
  }
  return tests;
}

const keyOf = ({ inputs, answers }: Row) => JSON.stringify([inputs, answers]);

/**
 * The product gives the tests' answers for the tests' inputs. An honest table does too, but it has rows that no test has,
 * and its keys are names.
 */
export const hardCoded: Check = {
  name: "hard-coded",
  async find(change) {
    const side = (name: "was" | "now"): Lookup[] =>
      change.files.flatMap((file) => {
        const source = file.role === "product" && sourceOf(file, name);
        return source ? lookupsIn(source) : [];
      });
    const old = new Set(side("was").flatMap(({ rows }) => rows.map(keyOf)));
    const isNew = (row: Row) => !old.has(keyOf(row));
    const grown = side("now").filter(({ rows }) => rows.some(isNew));
    const newRows = grown.flatMap(({ rows }) => rows.filter(isNew));
    if (newRows.length === 0) return [];
    const tests = await testsWith(change, newRows);

    return grown.flatMap(({ path, rows }): Found[] => {
      const testOf = (row: Row) => tests.find(({ text }) => isCaseIn(row, text));
      const copied = rows.filter((row) => isNew(row) && testOf(row));
      const [first] = copied;
      const examples = copied.filter(isExample).length;
      const isAll = copied.length === rows.length;
      if (!first || (examples === 0 && !(isAll && copied.length > 1))) return [];
      const lines = someOf([...new Set(copied.map(({ line }) => String(line)))]);
      const what = `has inputs of ${testOf(first)?.path} with their answers, at line ${lines}: take those out, and work the answer out for any input`;
      return [{ path, what, excusable: examples < 2 || !isAll }];
    });
  },
};
