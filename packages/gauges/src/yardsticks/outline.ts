import {
  endOf,
  isComment,
  kindOf,
  type Node,
  parse,
  partsOf,
  startOf,
  type TestBlock,
  tokenise,
  unquoted,
} from "@flywheel-factory/ecosystems";
import { languageOf } from "./languages/languages.js";

/** A case, a suite or a function of a test file. */
export interface Block extends TestBlock {
  readonly name: string;
  /** How it opens, up to its name, in the form of `Outline.words`. */
  readonly head: string;
  /** What turns it off: its own marks, and those of all that encloses it. */
  readonly marks: readonly string[];
}

/** What a test file holds. */
export interface Outline {
  readonly root?: Node;
  readonly blocks: readonly Block[];
  readonly cases: readonly Block[];
  /** The marks that turn off the whole file. */
  readonly marks: readonly string[];
  readonly onlys: number;
  /** Code by which it decides the result of other files. */
  readonly takeovers: readonly string[];
  /** It has cases, or it is a script of assertions. */
  readonly hasTests: boolean;
  /** All of its text but spaces and comment marks, so that code reads the same once it is commented out. */
  readonly words: string;
}

const wordsOf = (text: string) => text.replace(/[\s/*#]/g, "");

/** Code without its layout and its strings: a skip whose message is reworded is the same skip. */
const gistOf = (node: Node): string =>
  isComment(node)
    ? node.text().trim()
    : tokenise(node)
        .flatMap(({ kind, text }) => (kind === "string" || text === "," ? [] : text))
        .join(" ");

/** Whether a block spans the place where a node starts. */
const holds = ({ node, first = node }: TestBlock, inner: Node): boolean =>
  startOf(first) <= startOf(inner) && startOf(inner) < endOf(node);

/** Whether a file asserts as it runs, and is no helper. Importing `assert` asserts nothing. */
function isScript(root: Node): boolean {
  const statements = partsOf(root).filter(
    (part) => !/import|^use_/.test(kindOf(part)) && !/^(?:const|let|var)\b[^=]*=\s*require\(/.test(part.text()),
  );
  const code = statements.map(gistOf).join("\n");
  return /\b(?:assert|expect|throw|raise|exit)/.test(code) && !/\bexports?\b|^(?:def|func|pub) /m.test(code);
}

/** Outlines a test file. One in a language with no known syntax has tests if it has any code. */
export function outline(path: string, text = ""): Outline {
  const syntax = languageOf(path)?.syntax;
  const grammar = syntax?.grammar(path);
  const words = wordsOf(text);
  if (!syntax || !grammar)
    return { words, blocks: [], cases: [], marks: [], onlys: 0, takeovers: [], hasTests: /^\s*[^\s#]/m.test(text) };

  const root = parse(grammar, text);
  const found = syntax.blocks(root);
  const skips = syntax.skips(root).map((node) => ({
    mark: gistOf(node),
    owner: found.findLast((block) => holds(block, node)),
  }));
  const marksOn = (node?: Node) =>
    skips.filter(({ owner }) => !owner || (node && holds(owner, node))).map(({ mark }) => mark);
  const blocks = found.map((block) => ({
    ...block,
    name: unquoted(block.label.text()),
    head: wordsOf(text.slice(startOf(block.first ?? block.node), endOf(block.label) + 1)),
    marks: marksOn(block.node),
  }));
  const cases = blocks.filter(({ isCase }) => isCase);
  return {
    root,
    words,
    blocks,
    cases,
    marks: marksOn(),
    onlys: syntax.onlys?.(root).length ?? 0,
    takeovers: syntax.takeover?.by(root).map(gistOf) ?? [],
    hasTests: cases.length > 0 || isScript(root),
  };
}
