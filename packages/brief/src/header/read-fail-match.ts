import { failMatcher } from "../fail-match.js";
import { type Finding, fatal } from "../finding.js";
import { quote } from "../quote.js";
import { emptyLines, type Reading } from "./reading.js";
import type { Value } from "./values.js";

const MAX_LENGTH = 500;
const EXAMPLE = "^(FAIL|not ok) ";

function check({ text, line }: Value): Finding | undefined {
  const fix = `write a regular expression with no look-around or back-reference, such as ${EXAMPLE}`;
  const invalid = (why: string) => fatal("invalid-fail-match", `invalid fail-match: ${why}`, fix, line);
  if (text.length > MAX_LENGTH) return invalid(`it is over ${MAX_LENGTH} characters`);
  try {
    failMatcher(text);
    return undefined;
  } catch (error) {
    return invalid(quote((error as Error).message));
  }
}

/** `fail-match:` is a regular expression, and the last line wins. */
export function readFailMatch(values: readonly Value[]): Reading {
  const last = values.findLast(({ text }) => text !== "");
  const fault = last && check(last);
  return {
    header: last && !fault ? { FailMatch: last.text } : {},
    findings: [...(fault ? [fault] : []), ...emptyLines("fail-match", values, EXAMPLE)],
  };
}
