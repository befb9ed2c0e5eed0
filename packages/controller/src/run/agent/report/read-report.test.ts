import { describe, expect, test } from "vitest";
import { lastWordsOf, reportFields } from "./hand-off.js";
import { readReport } from "./read-report.js";

const read = (text) => readReport(text, "/cell");

test.each([
  "NOT DONE: the migration",
  "**NOT DONE:** the migration",
  "**NOT DONE**: the migration",
  "**NOT DONE: the migration**",
  "__NOT DONE:__ the migration",
  "`NOT DONE: the migration`",
  "`NOT DONE:` the migration",
  "⚠️ Not done — the migration",
  "> NOT DONE: the\n> migration",
  "- Added a flag\n- NOT DONE: the migration\n- Added a test",
  "1. Added a flag\n2. **Not done:** the migration",
  "## Not done\n\nthe migration\n\n## Tests\n\nThey pass.",
  "### What is not done\n* the migration",
  "**Not done**\n- the migration\n\n**Tests**\n- They pass.",
  "NOT DONE:\n\n- the migration\n\nThanks.",
  "NOT DONE: the migration\n---",
  "| Status | What |\n|---|---|\n| Done | a flag |\n| **NOT DONE** | the migration |",
  "| Not done |\n|---|\n| the migration |",
  "```\nNOT DONE: the migration\n```",
  "\u001b[1mNOT DONE:\u001b[0m the migration\r\n\r\nBye.",
  "CAVEAT: none\nNOT DONE: the migration\nQUESTION: none",
])("%j leaves the migration undone", async (text) => {
  expect((await read(`Hello.\n\n${text}\n`)).notDone).toEqual(["the migration"]);
});

test.each([
  "NOT DONE: none",
  "NOT DONE: None.",
  "**Not done:** nothing — all of the brief is in",
  "NOT DONE: N/A",
  "NOT DONE: (none)",
  "NOT DONE: -",
  "NOT DONE: Nothing outstanding. The tests pass.",
  "## Not done\n\n- None",
  "## Not done\n\nNothing.\n\nThe tests pass.",
  "NOT DONE: none\nThe tests pass.",
  "I would write `NOT DONE: x` if anything were left.",
  "Not done yet is how the label reads.",
  "```\nnot done: 3\n+ // NOT DONE: an old comment\n```",
])("%j leaves nothing undone", async (text) => {
  expect((await read(text)).notDone ?? []).toEqual([]);
});

test.each([
  "None of the old settings is migrated",
  "nothing migrates old settings",
  "No migration",
  "None, except the migration",
  "数据迁移",
])("NOT DONE: %s is something", async (text) => {
  expect((await read(`NOT DONE: ${text}`)).notDone).toEqual([text]);
});

test.each([
  ["NEED src/a.js: it is shared", ["src/a.js"]],
  ["- **NEED `./src/a.js`:** it is shared", ["src/a.js"]],
  ["NEED /cell/src/a.js: it is shared", ["src/a.js"]],
  ["NEED [src/a.js](/cell/src/a.js): it is shared", ["src/a.js"]],
  ["NEED `a.js`, `b.js`: it is shared", ["a.js", "b.js"]],
  ["NEED a.js — it is shared", ["a.js"]],
  ["NEED __init__.py, pkg/__main__.py: it is shared", ["__init__.py", "pkg/__main__.py"]],
  ["## NEED\n- `a.js`: it is shared\n- `b.js`: it is shared", ["a.js", "b.js"]],
  ["\n| Line | Path | Why |\n|-|-|-|\n| NEED | `a.js` | it is shared |", ["a.js"]],
  ["NEED path: none", undefined],
  ["NEED none - all was owned", undefined],
  ["Need to check: it is shared", undefined],
])("%j", async (line, paths) => {
  expect((await read(`Done.\n${line}\n`)).needs).toEqual(paths?.map((path) => ({ path, reason: "it is shared" })));
});

test.each([
  ["QUESTION: Which DB?\n\n1. Postgres\n2. SQLite", "Which DB?\n\n1. Postgres\n2. SQLite"],
  ["## **QUESTION:**\nWhich DB?", "Which DB?"],
  ["QUESTION: Which DB?\nNEED a.js: it is shared", "Which DB?"],
  ["QUESTION: None.", undefined],
  ["I would print `QUESTION: text` if I had one", undefined],
  ["- Questions: they are now paged", undefined],
])("%j", async (text, question) => {
  expect((await read(`Done.\n${text}\n`)).question).toBe(question);
});

test("a whole report is taken apart", async () => {
  const said = await read(`PLAN order: code, then tests

I ran the gates, and they **pass**.

## Review findings
| Finding | State | Note |
|---|---|---|
| a-r1-1 | Fixed | it checks now |

- **FINDING a-r1-2:** disputed, names are never empty

### Caveats
- Callers must pass a zone:
  - in \`parse\`
  - in \`format\`
- Globs such as src/*.js and test/*.js are slower

REASON test/: the brief renames it

## Summary
Dates keep their **zone**, so that \`format\` round-trips.

- Add \`Zone\`
- Drop the UTC default

Tests run: all of them.`);
  expect(said).toEqual({
    replies: [],
    summary: "Dates keep their zone, so that `format` round-trips.\n\n- Add `Zone`\n- Drop the UTC default",
    caveats: ["Callers must pass a zone: in `parse`; in `format`", "Globs such as src/*.js and test/*.js are slower"],
    reasons: [{ path: "test/", reason: "the brief renames it" }],
    findings: [
      { finding: "a-r1-1", verdict: "fixed", note: "it checks now" },
      { finding: "a-r1-2", verdict: "disputed", note: "names are never empty" },
    ],
    prose: "I ran the gates, and they pass.\n\nTests run: all of them.",
  });
});

test.each([">", "- ", "*a ", "[", "`a"])("a flood of %j hides no line", async (sign) => {
  const said = await read(`${sign.repeat(20_000)}\n\nCAVEAT: it is slow`);
  expect(said.caveats).toEqual(["it is slow"]);
  expect(lastWordsOf(said)?.length ?? 0).toBeLessThan(700);
});

describe("after a correction", () => {
  const unit = { snapshot: "commit", handoff: { summary: "Add zones.", caveats: ["old"], not_done: ["docs"] } };

  test.each([
    ["Fixed the lint.", "Add zones.", ["old"]],
    ["Fixed the lint.\nCAVEAT: none", "Add zones.", ["old"]],
    ["CAVEAT: new", "Add zones.", ["old", "new"]],
    ["SUMMARY: Add named zones.", "Add named zones.", ["old"]],
    ["CAVEAT: new\nSUMMARY: Add named zones.", "Add named zones.", ["new"]],
    ["CAVEAT: none\nSUMMARY: Add named zones.", "Add named zones.", []],
    ["NO CHANGE: the README was right", "Add zones.", ["old"]],
  ])("%j", async (text, summary, caveats) => {
    expect(reportFields(unit, await read(text), true).handoff).toEqual({ summary, caveats });
  });
});

test("a reply to a reviewer is no part of the summary", async () => {
  const said = await read(
    "SUMMARY: Adds zones.\nREPLY 1: Renamed it.\n- **REPLY 2:** It is needed.\n\nReply: no label",
  );
  expect(said.summary).toBe("Adds zones.");
  expect(Object.fromEntries(said.replies)).toEqual({ 1: "Renamed it.", 2: "It is needed." });
});
