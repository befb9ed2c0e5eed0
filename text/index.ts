/** The text on one line, with no control characters and no change of writing direction. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim();

/** The first few of a list, and how many more there are, counting those that it `omits` already. */
export function someOf(items: readonly string[], most = 5, omits = 0): string {
  const more = Math.max(0, items.length - most) + omits;
  return items.slice(0, most).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** What `read` gives, or undefined if it throws: for text and files that may be missing or malformed. */
export function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The text, or its first `most` characters and an ellipsis. */
export const shortened = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most)}…` : text;

/** A count and its noun, such as `2 units`. */
export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Who signed something, for the owner to read. `lead` is the name that their own commands get by default. */
export const whoIs = (session = "lead"): string => (session === "lead" ? "you" : session);

/** A reviewing seat in a sentence. The one that sits alone is itself called `reviewer`. */
export const reviewerIn = (seat: string): string => (seat === "reviewer" ? "the reviewer" : `the ${seat} reviewer`);

type Tokens = Readonly<Record<"input" | "output" | "reasoning" | "cache_read" | "cache_write", number>>;

/** The sum of two counts of tokens. It is unknown only if both are. */
export function addTokens(a: Tokens | undefined, b: Tokens | undefined): Tokens | undefined {
  if (!a || !b) return a ?? b;
  return {
    input: a.input + b.input,
    output: a.output + b.output,
    reasoning: a.reasoning + b.reasoning,
    cache_read: a.cache_read + b.cache_read,
    cache_write: a.cache_write + b.cache_write,
  };
}
