import type { Token } from "@flywheel-factory/ecosystems";

/** Words that any test may have, and that so tell none from another. */
const COMMON =
  /^(?:(?:assert|should|to[A-Z]|[eE]qual|(?:deep|strict|not|is)\w*Equal)\w*|expect|require|Errorf?|Fatalf?|t|ok|it|test|testing|self|def|fn|func|function|const|let|var|if|async|await|void|public|new|return)$/;

/** What a piece of a test is about: its names and its values, in order. */
export const operandsOf = (tokens: readonly Token[]): string[] =>
  tokens.filter(({ kind, text }) => kind !== "sign" && !(kind === "word" && COMMON.test(text))).map(({ text }) => text);

export const termsOf = (tokens: readonly Token[]): Set<string> => new Set(operandsOf(tokens));

/** Its inputs and answers. A string with a place for a value is a message. */
export const valuesOf = (tokens: readonly Token[]): Set<string> =>
  termsOf(
    tokens.filter(({ kind, text }) => kind === "number" || (kind === "string" && !/%[+#]?[vsdq]|\{:?\??\}/.test(text))),
  );

export const keyOf = (tokens: readonly Token[]): string =>
  tokens.flatMap(({ text }) => (text === "," || text === ";" ? [] : text)).join(" ");

/** Code with its names left out, which a rename leaves as it was. Undefined if it has no value to be known by. */
export const shapeOf = (tokens: readonly Token[]): string | undefined =>
  valuesOf(tokens).size > 0 ? keyOf(tokens.filter(({ kind }) => kind !== "word")) : undefined;

/** How much of `part` is in `whole`, from 0 to 1. */
export const share = (part: ReadonlySet<string>, whole: ReadonlySet<string>): number =>
  [...part].filter((each) => whole.has(each)).length / (part.size || 1);

/** How much two sets have in common, from 0 to 1. */
export const likeness = (a: ReadonlySet<string>, b: ReadonlySet<string>): number =>
  (2 * share(a, b) * a.size) / (a.size + b.size || 1);

/** Gives each of `olds` at most one of `news`, the best matches first. A score under `least` is no match. */
export function pairUp<T>(
  olds: readonly T[],
  news: readonly T[],
  least: number,
  score: (was: T, now: T) => number,
): Map<T, T> {
  const matches = olds.flatMap((was) =>
    news.map((now) => ({ was, now, score: score(was, now) })).filter((each) => each.score >= least),
  );
  const [heirs, taken] = [new Map<T, T>(), new Set<T>()];
  for (const { was, now } of matches.sort((a, b) => b.score - a.score)) {
    if (heirs.has(was) || taken.has(now)) continue;
    heirs.set(was, now);
    taken.add(now);
  }
  return heirs;
}
