import type { Lexer, MarkedToken, Token, Tokens } from "marked";

/** A checkbox. Kiro stars those that may be left. */
interface Box {
  readonly isTicked: boolean;
  readonly isOptional: boolean;
}

/** A heading, an entry of an outermost list, or anything else at the top of a Markdown document. */
export interface Block {
  readonly raw: string;
  /** Its level if it is a heading, or else 0. */
  readonly depth: number;
  /** Its first line, without marks. */
  readonly words: string;
  /** Whether it is an entry of a list that has checkboxes. */
  readonly isTask: boolean;
  /** Its checkboxes, at any depth. */
  readonly boxes: readonly Box[];
}

/** Wider than GitHub's checkbox, which is all that the library knows: tools also write `[-]`, `[~]` and `[ ]*`. */
const ENTRY = /^\s*(?:(?:[-*+]|\d+[.)])\s+)?(?:\[([ xXv✓✔~/>-]?)\](?!\()(\\?\*(?=\s))?)?/;

const known = (tokens: readonly Token[]) => tokens as readonly MarkedToken[];
const wordsOf = (text: string) => (text.trim().split("\n")[0] ?? "").replace(/\*\*|`/g, "").trim();

function boxIn(text: string): Box[] {
  const [, mark, star] = ENTRY.exec(text) ?? [];
  return mark === undefined ? [] : [{ isTicked: /[xv✓✔]/i.test(mark), isOptional: !!star }];
}

const boxesOf = ({ raw, tokens }: Tokens.ListItem): Box[] => [
  ...boxIn(raw),
  ...known(tokens).flatMap((token) => (token.type === "list" ? token.items.flatMap(boxesOf) : [])),
];

function blocksIn(token: MarkedToken): Block[] {
  const plain = { raw: token.raw, depth: 0, words: "", isTask: false, boxes: [] };
  if (token.type === "heading") {
    const words = wordsOf(token.text.replace(/^\[.?\]|^[^\p{L}\p{N}[]+/u, ""));
    return [{ ...plain, depth: token.depth, words, boxes: boxIn(token.text) }];
  }
  if (token.type !== "list") return [plain];
  const isTask = token.items.some((item) => boxesOf(item).length > 0);
  return token.items.map((item) => {
    const raw = item.raw.endsWith("\n") || item === token.items.at(-1) ? item.raw : `${item.raw}\n`;
    return { raw, depth: 0, words: wordsOf(raw.replace(ENTRY, "")), isTask, boxes: boxesOf(item) };
  });
}

export function blocksOf(markdown: string, lexer: typeof Lexer): Block[] {
  const tokens = lexer.lex(markdown);
  // A chat model hands a whole document over in one code fence.
  const [only, ...more] = known(tokens).filter(({ type }) => type !== "space");
  const isWrapped = only?.type === "code" && more.length === 0 && /^(?:markdown|md)?$/.test(only.lang ?? "");
  if (isWrapped && only.text !== markdown) return blocksOf(only.text, lexer);
  // The library keeps these apart from its tree.
  const links = Object.entries(tokens.links).map(([name, { href }]) => `\n[${name}]: ${href}`);
  return [...known(tokens), { type: "space" as const, raw: links.join("") }].flatMap(blocksIn);
}

export const textOf = (blocks: readonly Block[]): string =>
  blocks
    .map(({ raw }) => raw)
    .join("")
    .replace(/^\s*\n/, "")
    .trimEnd();

/** Whether there are checkboxes, and all that count are ticked. */
export function isTickedOff(blocks: readonly Block[]): boolean {
  const boxes = blocks.flatMap(({ boxes }) => boxes).filter(({ isOptional, isTicked }) => isTicked || !isOptional);
  return boxes.length > 0 && boxes.every(({ isTicked }) => isTicked);
}

/** Whether the document is a list of tasks, rather than prose that has a few checkboxes. */
export function isMostlyTasks(blocks: readonly Block[]): boolean {
  const size = (some: readonly Block[]) => textOf(some).length;
  return size(blocks.filter(({ isTask }) => isTask)) * 2 > size(blocks.filter(({ depth }) => depth === 0));
}
