import MiniSearch from "minisearch";
import { expect, test } from "vitest";
import { pages } from "./.vitepress/pages.js";
import { rankingFor } from "./.vitepress/search/ranking.js";
import { lesserPages, sectionsOf } from "./.vitepress/search/sections.js";

/** What a user types, and the page that must be among the first three results. */
const QUESTIONS = [
  [".env", "docs/ecosystems.md"],
  ["cap a night's cost", "docs/budgets.md"],
  ["--budget", "docs/budgets.md"],
  ["limits.unit_cost_usd", "docs/budgets.md"],
  ["how do I answer a worker's question", "docs/morning.md"],
  ["allow network access", "docs/security.md"],
  ["undo a unit that has landed", "docs/drive.md"],
  ["open a pull request", "docs/team.md"],
  ["can the agent read my secrets?", "docs/security.md"],
  ["use it in a Python project", "docs/ecosystems.md"],
  ["start from a GitHub issue", "docs/planning.md"],
];

const { options, searchOptions } = rankingFor(lesserPages());

function searchIn(documents) {
  const index = new MiniSearch({ ...options, searchOptions });
  index.addAll(documents);
  return (question) => index.search(question).map(({ id }) => id);
}

// The documents are those that VitePress makes of the sections.
const searchManual = searchIn(
  pages.flatMap((page) =>
    sectionsOf(page).map(({ anchor, titles, text }) => ({
      id: `/${page.replace(/md$/, "html")}#${anchor}`,
      title: titles.at(-1),
      titles: titles.slice(0, -1),
      text,
    })),
  ),
);

test.each(QUESTIONS)("%s finds %s", (question, page) => {
  const first = searchManual(question).slice(0, 3);
  expect(first.join(" ")).toContain(page.replace(/md$/, "html"));
});

test("a name ranks above its parts, a word is found in any form or half typed, and stop words count only alone", () => {
  const texts = ["Copy `.env` there.", "env, env and env", "a --dry-run", "dry, run", "It is running", "take the lot"];
  const search = searchIn(texts.map((text) => ({ id: text, text })));
  expect(search(".env")).toEqual([texts[0], texts[1]]);
  expect(search("--dry-run")[0]).toBe(texts[2]);
  expect(search("copies")).toEqual([texts[0]]);
  expect(search("runni")).toEqual([texts[4]]);
  expect(search("the night's copy")).toEqual([texts[0]]);
  expect(search("take")).toEqual([texts[5]]);
});
