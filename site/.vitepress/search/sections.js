import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import Slugger from "github-slugger";
import { marked } from "marked";
import { contents, ROOT } from "../contents.js";
import { pages } from "../pages.js";

const GENERATED = "<!-- pnpm reference writes from here -->";

const read = (page) => readFileSync(resolve(ROOT, page), "utf8");
const withoutTags = (html) => html.replace(/<[^>]*>/g, "");

/** What the search indexes of a page: the text under each heading. The titles are HTML, as the results show them. */
export function sectionsOf(page) {
  const slugger = new Slugger();
  const sections = [];
  let titles = [];
  for (const token of marked.lexer(read(page).replace(/^---\n.*?\n---\n/s, ""))) {
    const text = withoutTags(marked.parser([token]));
    if (token.type === "heading") {
      titles = [...titles.slice(0, token.depth - 1), text.trim()];
      sections.push({ anchor: slugger.slug(token.text), titles, text: "" });
    } else if (sections.length > 0) sections.at(-1).text += text.replaceAll("&#39;", "'").replace(/&\w+;/g, " ");
  }
  return sections;
}

/** The generated references, and what is outside the table of contents. Each is a path without its `.md`. */
export function lesserPages() {
  const listed = contents().flatMap(({ items }) => items.map(({ link }) => link.slice(1)));
  const isLesser = (page) => !listed.includes(page) || read(page).includes(GENERATED);
  return pages.filter(isLesser).map((page) => page.replace(/\.md$/, ""));
}
