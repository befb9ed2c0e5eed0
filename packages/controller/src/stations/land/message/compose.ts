import type { Convention } from "./convention.js";
import { referencesIn } from "./issues.js";
import { paragraphsOf, plainLines } from "./prose.js";
import { subjectOf, type Topic } from "./subject.js";

/** A commit's message. The body ends with the trailers. */
export interface Message {
  readonly subject: string;
  readonly body: string;
}

/** What is known of a unit's work. The summary and the caveats are an agent's words, as it wrote them. */
export interface Account extends Topic {
  /** A subject to use as it is. */
  readonly subject?: string;
  readonly brief: string;
  readonly summary?: string;
  readonly caveats?: readonly string[];
  readonly trailers: Readonly<Record<string, string | readonly string[]>>;
}

const WIDTH = 72;

export function composeMessage(account: Account, convention: Convention): Message {
  const { title, brief, summary = "", caveats = [], trailers } = account;
  const { subject, isCut } = subjectOf(account, convention);
  // A token that gets quotation marks makes its line longer by two.
  const width = Math.max(Math.min(WIDTH, (convention.longestLine ?? Infinity) - 2), 20);
  const paragraphs = [
    isCut ? plainLines(title, width) : "",
    ...paragraphsOf(summary, width),
    ...caveats.map((caveat) => plainLines(`Caveat: ${caveat}`, width)),
    referencesIn(brief).join("\n"),
    Object.entries(trailers)
      .flatMap(([key, values]) => [values].flat().map((value) => `${key}: ${value}`))
      .join("\n"),
  ];
  return { subject: account.subject ?? subject, body: paragraphs.filter(Boolean).join("\n\n") };
}

/** Other ways to put the same message, for a hook that refuses the first. The least changed come first. */
export function rewordings(account: Account, convention: Convention): Message[] {
  const typed: Convention = { ...convention, prefix: "type", letter: "lower" };
  const forms: Convention[] = [
    convention,
    typed,
    { ...typed, scopes: [], needsScope: false },
    { ...typed, needsScope: true },
    { ...convention, letter: convention.letter === "upper" ? "lower" : "upper" },
  ];
  const messages = [
    ...forms.map((form) => composeMessage(account, form)),
    // commitlint takes a name with a capital for a sentence's start, unless it is quoted.
    composeMessage({ ...account, title: account.title.replace(/^\p{Lu}\S*\p{Lu}[^\s:]*(?= )/u, "`$&`") }, typed),
    composeMessage({ ...account, title: account.title.toLowerCase() }, typed),
    ...[WIDTH, 50].flatMap((longest) =>
      [convention, typed].map((form) => composeMessage(account, { ...form, longest })),
    ),
    ...[convention, typed].map((form) => composeMessage({ ...account, summary: "" }, form)),
  ];
  return [...new Map(messages.map((message) => [JSON.stringify(message), message])).values()];
}
