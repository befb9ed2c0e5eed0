import { expect, test } from "vitest";
import { questionIn, requestsIn } from "./requests.js";

test.each([
  ["NEED src/a.js: it is shared", ["src/a.js"]],
  ["- **NEED `./src/a.js`:** it is shared", ["src/a.js"]],
  ["NEED /cell/src/a.js: it is shared", ["src/a.js"]],
  ["NEED `a.js`, `b.js`: it is shared", ["a.js", "b.js"]],
  ["NEED a.js — it is shared", ["a.js"]],
  ["NEED path: none", undefined],
  ["NEED none - all was owned", undefined],
])("%s", (line, paths) => {
  expect(requestsIn(`Done.\n${line}\n`, "NEED", "/cell")).toEqual(
    paths?.map((path) => ({ path, reason: "it is shared" })),
  );
});

test.each([
  ["QUESTION: Which DB?\n\n1. Postgres\n2. SQLite", "Which DB?\n\n1. Postgres\n2. SQLite"],
  ["## **QUESTION:**\nWhich DB?", "Which DB?"],
  ["QUESTION: None.", undefined],
  ["I would print `QUESTION: text` if I had one", undefined],
])("%j", (text, question) => {
  expect(questionIn(`Done.\n${text}\n`)).toBe(question);
});
