import { stemmer } from "stemmer";
import { eng } from "stopword";

/** A word, with the dots and dashes that make it a name: `.env`, `--dry-run`, `limits.max_attempts`. */
const WORD = /(?:--|(?<![\w.])\.)?[\p{L}\p{N}]+(?:[._'-][\p{L}\p{N}]+)*/gu;
const STOP_WORDS = new Set(eng);
const LESSER_WEIGHT = 0.4;

const wordsOf = (text) =>
  (text.toLowerCase().replaceAll("’", "'").match(WORD) ?? []).map((word) => word.replace(/'s$/, ""));
const partsOf = (word) => word.split(/[._-]+/).filter(Boolean);
const unique = (terms) => [...new Set(terms)];

/** A name counts whole and by its parts, so a text that has the whole of it ranks first. */
const termsOf = (word) => unique([...(/[._-]/.test(word) ? [word] : []), ...partsOf(word).map(stemmer)]);

/** Some stop words are also commands, such as `take`, so they are dropped only from a question that has other words. */
function keyWordsOf(question) {
  const words = wordsOf(question);
  const telling = words.filter((word) => !STOP_WORDS.has(word));
  return telling.length > 0 ? telling : words;
}

/** MiniSearch's options, for the build and the browser alike. `lesser` has the pages that rank below the others. */
export const rankingFor = (lesser) => ({
  options: {
    fields: ["title", "titles", "text"],
    tokenize: wordsOf,
    // The word is kept beside its stem, or one that is half typed would match neither.
    processTerm: (word) => unique([word, ...termsOf(word)]),
  },
  searchOptions: {
    tokenize: keyWordsOf,
    processTerm: termsOf,
    combineWith: "OR",
    prefix: (term, at, terms) => at === terms.length - 1 && term.length > 2,
    fuzzy: (term) => term.length > 5 && 0.2,
    boost: { title: 3, titles: 1.5, text: 1 },
    boostDocument: (id) => (lesser.some((page) => id.includes(`/${page}.html`)) ? LESSER_WEIGHT : 1),
  },
});
