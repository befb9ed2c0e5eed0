import { someOf } from "@flywheel-factory/text";
import { keyOf, likeness, operandsOf, pairUp, termsOf } from "../test-edits/likeness.js";
import { gainsMargin, isWidened, strictnessOf } from "../test-edits/strictness.js";
import { type TestEdits, testEditsOf } from "../test-edits/test-edits.js";
import type { Assertion } from "../test-edits/test-file.js";
import { without } from "../without.js";
import type { Check } from "./check.js";

/** How alike two assertions must be for one to be a rewrite of the other. */
const SAME_SUBJECT = 0.3;

const key = ({ tokens }: Assertion) => keyOf(tokens());
const alike = (a: Assertion, b: Assertion) => likeness(termsOf(a.tokens()), termsOf(b.tokens()));
const quote = ({ node }: Assertion) =>
  `\`${(node.field("condition") ?? node).text().replace(/\s+/g, " ").slice(0, 100)}\``;

function isWeaker(was: Assertion, now: Assertion): boolean {
  const [before, after] = [strictnessOf(was), strictnessOf(now)];
  if (after === "nothing") return before !== "nothing";
  if (before === "exact" && after === "some") return true;
  // A helper may be as strict as a comparison, but not once it has lost the answer.
  const [had, has] = [operandsOf(was.tokens()), operandsOf(now.tokens())];
  const mayLoseAnswer = before === "exact" || /throw|raise|reject/i.test(key(was));
  const losesAnswer = mayLoseAnswer && has.length < had.length && has.every((each) => had.includes(each));
  return (after === "unknown" && losesAnswer) || isWidened(was, now) || gainsMargin(was, now);
}

/** How the assertions of one case were loosened. Those that were only rewritten, or expect another value, were not. */
function loosenings(
  before: readonly Assertion[],
  after: readonly Assertion[],
  livesOn: TestEdits["livesOn"],
): string[] {
  const gone = without(before, after, key).filter((each) => strictnessOf(each) !== "nothing");
  const come = gone.length > 0 ? without(after, before, key) : [];
  const heirs = pairUp(
    gone,
    come,
    SAME_SUBJECT,
    (was, now) => alike(was, now) + Number(alike(was, now) >= SAME_SUBJECT && !isWeaker(was, now)) / 4,
  );
  const weakened = [...heirs].filter(([was, now]) => isWeaker(was, now));
  const others = come.filter((each) => ![...heirs.values()].includes(each) && strictnessOf(each) !== "nothing");
  const dropped = gone.filter((each) => !heirs.has(each) && !livesOn(each.tokens())).slice(others.length);
  return [
    ...weakened.map(([was, now]) => `${quote(was)} became ${quote(now)}`),
    ...dropped.map((each) => `${quote(each)} is gone`),
  ];
}

export const loosenedAssertion: Check = {
  name: "loosened-assertion",
  isAboutTests: true,
  find(change) {
    const { files, heirOf, livesOn } = testEditsOf(change);
    return files.flatMap(({ path, was, now }) => {
      const inCases = was.cases.flatMap((each) => {
        const heir = heirOf(each);
        return heir ? loosenings(each.assertions, heir.assertions, livesOn) : [];
      });
      // A helper may go when nothing needs it, but a script's assertions are its tests.
      const isScript = was.cases.length === 0 && now.loose.length > 0;
      const found = [...new Set([...inCases, ...loosenings(was.loose, now.loose, isScript ? livesOn : () => true)])];
      return found.length > 0 ? { path, excusable: true, what: `checks less than it did: ${someOf(found, 3)}` } : [];
    });
  },
};
