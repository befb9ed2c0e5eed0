/** As many spaces, with the line breaks kept. */
export const spaces = (text: string): string => text.replace(/[^\n]+/g, (line) => " ".repeat(line.length));

/** An empty string literal of the same length. */
export const hollow = (literal: string): string => `"${spaces(literal.slice(1, -1))}"`.slice(0, literal.length);

/** A `blank` for a language whose comments and strings these two expressions match. */
export function blanker(comment: RegExp, string: RegExp): (text: string) => string {
  const either = new RegExp(`(${comment.source})|${string.source}`, "g");
  return (text) => text.replace(either, (found, isComment) => (isComment ? spaces(found) : hollow(found)));
}

/** The offset after the bracket that closes the first `open` at or after `from`. */
export function closing(code: string, from: number, [open, close]: "()" | "{}"): number {
  let depth = 0;
  for (let at = from; at < code.length; at++) {
    if (code[at] === open) depth++;
    else if (code[at] === close && --depth === 0) return at + 1;
  }
  return code.length;
}

/** One global, multiline expression that matches what any of these does. */
export const anyOf = (...choices: readonly RegExp[]): RegExp =>
  new RegExp(choices.map(({ source }) => source).join("|"), "gm");
