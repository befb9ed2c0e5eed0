import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import Slugger from "github-slugger";
import { marked } from "marked";
import { expect, test } from "vitest";
import { contents, ROOT } from "./.vitepress/contents.js";
import { pages } from "./.vitepress/pages.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

function tokensIn(markdown, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(markdown), (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}

function anchorsOf(page) {
  const slugger = new Slugger();
  return tokensIn(read(page), "heading").map(({ text }) => slugger.slug(text));
}

function deadLinks(page, markdown = read(page)) {
  const links = tokensIn(markdown, "link", "image").map(({ href }) => href);
  return links.filter((href) => {
    if (/^\w+:/.test(href)) return false;
    const [file, anchor] = href.split("#");
    const target = file ? posix.resolve("/", posix.dirname(page), file) : page;
    return !existsSync(join(ROOT, target)) || (anchor && target.endsWith(".md") && !anchorsOf(target).includes(anchor));
  });
}

test("every link in the manual leads to a file, and to a heading that it has", () => {
  expect(
    [...pages, "README.md", "llms.txt"].flatMap((page) => deadLinks(page).map((href) => `${page}: ${href}`)),
  ).toEqual([]);
});

test("a missing file and a missing heading are both found", () => {
  const markdown = "| A |\n|---|\n| [a](gone.md) [b](cli.md#gone) [c](cli.md#drive) [d](../skills) |";
  expect(deadLinks("docs/tour.md", markdown)).toEqual(["gone.md", "cli.md#gone"]);
});

test("llms.txt lists each page of docs/ once", () => {
  const listed = contents().flatMap(({ items }) => items.map(({ link }) => link.slice(1)));
  const inDocs = (paths) => paths.filter((path) => path.startsWith("docs/")).sort();
  expect(inDocs(listed)).toEqual(inDocs(pages));
});
