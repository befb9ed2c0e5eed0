import {
  bindingsIn,
  endOf,
  kindOf,
  lineOf,
  type Node,
  startOf,
  type Token,
  tokenise,
} from "@flywheel-factory/ecosystems";
import { languageOf } from "../yardsticks/languages/languages.js";
import { outline } from "../yardsticks/outline.js";
import { termsOf } from "./likeness.js";

export interface Assertion {
  readonly node: Node;
  /** It is a condition under which the test fails. */
  readonly isInverted: boolean;
  /** With each name of a number replaced by that number, since a tolerance is often a constant. */
  tokens(): Token[];
}

export interface TestCase {
  readonly path: string;
  readonly name: string;
  readonly text: string;
  readonly isOff: boolean;
  readonly assertions: readonly Assertion[];
  tokens(): Token[];
  terms(): Set<string>;
}

/** One side of a changed file, as its tests. */
export interface TestFile {
  readonly cases: readonly TestCase[];
  /** The assertions of its helpers or, in a file with no cases, of the script. */
  readonly loose: readonly Assertion[];
  /** The rows of each table of cases. */
  readonly tables: readonly (readonly Node[])[];
  /** The tokens on these lines, counted from 1. */
  tokensOn(lines: ReadonlySet<number>): Token[];
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

const spanOf = (node: Node) => ({ node, from: startOf(node), to: endOf(node) });
type Span = ReturnType<typeof spanOf>;
const isIn = (outer: Span, inner: Span) => outer.from <= inner.from && inner.to <= outer.to;

/** Each once, and without those that are only an argument of another, such as `expect.any(String)`. */
function standAlone(nodes: readonly Node[]): Span[] {
  const spans = [...new Map(nodes.map((node) => [node.id(), spanOf(node)])).values()];
  return spans.filter(
    (span) =>
      kindOf(span.node.parent()).includes("statement") || !spans.some((outer) => outer !== span && isIn(outer, span)),
  );
}

export function readTestFile(path: string, text: string): TestFile {
  const syntax = languageOf(path)?.syntax;
  const { root, cases: blocks } = outline(path, text);
  if (!syntax || !root) return { cases: [], loose: [], tables: [], tokensOn: () => [] };

  const bindings = once(() => bindingsIn(root));
  function resolved(token: Token): Token {
    const value =
      token.kind === "word" && token.node.prev()?.text() !== "." ? bindings()(token.node)?.text() : undefined;
    return value && /^\d[\w.-]*$/.test(value) && token.node.next()?.text() !== "="
      ? { ...token, kind: "number", text: value }
      : token;
  }
  function assertionOf({ node }: Span): Assertion {
    const condition = node.field("condition");
    const parts = condition ? [node.field("initializer"), condition] : [node];
    const tokens = once(() => parts.flatMap((part) => (part ? tokenise(part).map(resolved) : [])));
    return { node, isInverted: condition !== null, tokens };
  }

  const asserting = standAlone(syntax.assertions(root));
  const spans = blocks.map((block) => ({ ...block, ...spanOf(block.node) }));
  const cases = spans.map((span) => {
    const tokens = once(() => (span.body ? tokenise(span.body) : []));
    return {
      path,
      name: span.name,
      text: span.body?.text() ?? "",
      isOff: !span.body || span.marks.length > 0,
      assertions: asserting.filter((each) => isIn(span, each)).map(assertionOf),
      tokens,
      terms: once(() => termsOf(tokens())),
    };
  });
  // A loop that only sets things up goes through no cases.
  const tests = (user: Span) => [...asserting, ...spans].some((each) => isIn(user, each));
  return {
    cases,
    loose: asserting.filter((each) => !spans.some((span) => isIn(span, each))).map(assertionOf),
    tables: syntax.tables(root).flatMap(({ user, rows }) => (tests(spanOf(user)) ? [rows] : [])),
    tokensOn: (lines) => (lines.size > 0 ? tokenise(root).filter(({ node }) => lines.has(lineOf(node))) : []),
  };
}
