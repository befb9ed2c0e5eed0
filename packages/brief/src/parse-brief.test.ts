import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lintBrief, parseBrief } from "./index.js";

const HEADER = "owns: src/a.ts, docs/\nneeds: base\ngate: npm test\ngate: test -f a\nkind: fix\n";
const BODY = "# TASK: Say hello\n\nNote: be brief.\n\n## Checks\nnpm test\n";
const CLEAN = `${HEADER}\n${BODY}`;
const MEANING = {
  Owns: ["src/a.ts", "docs/"],
  Needs: ["base"],
  NeedsDeclared: true,
  Gates: ["npm test", "test -f a"],
  Kind: "fix",
  SHA256: expect.any(String),
};

const withHeader = (change) => `${change(HEADER)}\n${BODY}`;
const withOwns = (owns) => CLEAN.replace("owns: src/a.ts, docs/", owns);
const found = (source) => parseBrief(source).findings.map(({ code, line, fatal }) => [code, line, fatal]);

describe("a brief as people save it means the same as a clean one", () => {
  test.each([
    ["clean", CLEAN],
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["CR", CLEAN.replaceAll("\n", "\r")],
    ["a BOM", `\uFEFF${CLEAN}`],
    ["UTF-16LE", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\uFEFF${CLEAN}`, "utf16le").swap16()],
    ["capitals", withHeader((h) => h.replace(/^\w+|fix/gm, (word) => word.toUpperCase()))],
    ["tabs", withHeader((h) => h.replaceAll(": ", "\t:\t"))],
    ["no space after the colon", withHeader((h) => h.replaceAll(": ", ":"))],
    ["no-break spaces", CLEAN.replaceAll(" ", "\u00A0")],
    ["blank lines everywhere", `\n\n${CLEAN.replaceAll("\n", "\n\n")}`],
    ["all of it indented", CLEAN.replace(/^/gm, "    ")],
    ["a title above", `Greeting work\n\n${CLEAN}`],
    ["a title with a colon above", `fix: the greeting\n${CLEAN}`],
    ["several lines above", `Sprint 4\n========\nDate: today\n\n${CLEAN}`],
    ["the heading above", `# TASK: Say hello\n\n${HEADER}\nnote: be brief.\n\n## Checks\n`],
    ["front matter", `---\n${HEADER}---\n${BODY}`],
    ["no blank line before the heading", HEADER + BODY],
    ["a comment in the header", CLEAN.replace("gate:", "# the suite\n# is slow\ngate:")],
    ["prose between header and heading", `${HEADER}\nNote: urgent.\n\n${BODY}`],
    ["backticks", withHeader((h) => h.replace(/: (.*)/g, ": `$1`"))],
    ["whole lines in backticks", withHeader((h) => h.replace(/.+/g, "`$&`"))],
    ["bullets", withHeader((h) => h.replace(/.+/g, "- $&"))],
    ["bold keys", withHeader((h) => h.replace(/^(\w+):/gm, "**$1:**"))],
    ["bold keys with the colon outside", withHeader((h) => h.replace(/^(\w+):/gm, "__$1__:"))],
    ["./ paths", withOwns("owns: ./src//a.ts, ./docs/,")],
    ["paths in backticks", withOwns("owns: `src/a.ts` (new, small), `docs/`")],
    ["repeated owns", withOwns("owns: src/a.ts\nowns: docs/, src/a.ts")],
    ["an indented continuation", withOwns("owns: src/a.ts\n\tdocs/")],
    ["a list", withOwns("owns:\n\n- src/a.ts\n\n- docs/")],
    ["a YAML list", withOwns('owns: ["src/a.ts", "docs/"]')],
    ["a list of gates", CLEAN.replace("gate: npm test\ngate:", "gate:\n  - `npm test`\n  -")],
    ["keys as prose in the body", `${CLEAN}\nNeeds: care.\nReview: twice.\nKind: regards\n`],
    ["a gate shown in a fence", `${CLEAN}\n~~~\ngate: false\n~~~\n\`\`\`\`md\n\`\`\`\ngate: false\n\`\`\`\`\n`],
  ])("%s", (_, source) => {
    const { header, title, findings } = parseBrief(source);
    expect({ header, title, findings }).toEqual({ header: MEANING, title: "Say hello", findings: [] });
  });
});

test("the header hashes the bytes, and the brief hashes the text", () => {
  const saved = `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`;
  const sha256 = (text) => createHash("sha256").update(text).digest("hex");
  expect(parseBrief(saved)).toMatchObject({ text: CLEAN, sha256: sha256(CLEAN), header: { SHA256: sha256(saved) } });
});

test("a header may be of any length", () => {
  expect(parseBrief("gate: true\n".repeat(100) + CLEAN).header.Gates).toHaveLength(102);
});

test.each([
  ["owns: src/*.{ts,md}, b (one, two)", { Owns: ["src/*.{ts,md}", "b"] }],
  ["owns: app/(auth)/[id]/page.tsx, app/(a,b)", { Owns: ["app/(auth)/[id]/page.tsx", "app/(a,b)"] }],
  ["owns: ./, ! ./b, c(new)", { Owns: ["**", "!b", "c"] }],
  ["owns: None\nneeds: -", { Owns: [], OwnsNone: true, Needs: [], NeedsDeclared: true }],
  ["needs: a, b\nneeds: a (for its types)", { Needs: ["a", "b"] }],
  ["kind: a\nkind: B", { Kind: "b" }],
  ["gate: `a` && echo `b`: c, d (e)", { Gates: ["`a` && echo `b`: c, d (e)"] }],
])("reads %j", (source, header) => {
  expect(parseBrief(source).header).toMatchObject(header);
});

test.each([
  "",
  "Note: the test still fails.",
  "This gate failed:\n\ngate: npm test\nowns: everything",
  "# Correction\n\nTry again\n\ngate: true",
  "```\ngate: true\n```",
  `The output was\n\n\`\`\`\n${CLEAN}\`\`\`\n`,
])("the delta %j has no header", (source) => {
  expect(parseBrief(source).header).toEqual({ Owns: [], Needs: [], Gates: [], SHA256: expect.any(String) });
});

test("a delta may have a header and no heading", () => {
  const { header } = parseBrief("owns: b.ts\ngate: make\n\nNote: fix b.\n");
  expect(header).toMatchObject({ Owns: ["b.ts"], Gates: ["make"] });
});

describe("what cannot be measured is refused at its line", () => {
  test.each([
    ["an indented gate continuation", "gate: a &&\n  b", "dropped-gate", 2],
    ["a second command with no key", "gate: a\nb", "dropped-gate", 2],
    ["an empty gate", "gate:", "empty-gate", 1],
    ["a comment for a gate", "gate: # later", "empty-gate", 1],
    ["a line with no key", "kind: a\ngate npm test", "stray-line", 2],
    ["a misspelt key", "Gaet: a\n", "unknown-key", 1],
    ["a numbered gate", "Gate 1: a\n", "unknown-key", 1],
    ["an unknown key", "timeout: 5m\n", "unknown-key", 1],
    ["a key named like a property", "constructor: x", "unknown-key", 1],
    ["a marker on a key that takes none", "needs[quiet]: a", "unsupported-key", 1],
    ["a key of the Go flywheel", "skills:\n  - a", "unsupported-key", 1],
    ["a bad need", "needs: a b", "invalid-need", 1],
    ...["/etc/x", "C:\\x", "~/x", "a/../b", "a\\b", "a[", "{a,b", "a (new, b", "!"].map((entry) => [
      `owns: ${entry}`,
      `owns: ${entry}`,
      "invalid-pattern",
      1,
    ]),
  ])("%s", (_, lines, code, line) => {
    expect(found(`${lines}\n${CLEAN}`)).toEqual([[code, line, true]]);
  });

  test.each(["gate: make", "- **Gate:** make", "    gate[quiet]: make", "live-gate: make"])(
    "%j in the body",
    (line) => {
      expect(found(CLEAN + line)).toEqual([["dropped-gate", 13, true]]);
      expect(found(`${CLEAN}\`\`\`\n${line}`)).toEqual([["dropped-gate", 14, true]]);
    },
  );

  test("bytes that are not text", () => {
    expect(found(Buffer.from(`${CLEAN}café`, "latin1"))).toEqual([["not-text", 13, true]]);
    expect(found(Buffer.from(CLEAN, "utf16le"))).toEqual([["not-text", 1, true]]);
    expect(found(`${CLEAN}Remove the \uFFFD.`)).toEqual([]);
  });

  test("a misspelt key gets a suggestion", () => {
    expect(parseBrief(`onws: a\n${CLEAN}`).findings[0].fix).toBe("did you mean owns:?");
  });

  test("a message carries no control character", () => {
    expect(parseBrief(`needs: \u001b[2J\n${CLEAN}`).findings[0].message).toContain('"\\u{1b}[2J"');
  });
});

test.each([
  ["# TASK Say hello", "Say hello"],
  ["# TASK hello-1: Say hello", "Say hello"],
  ["# TASK t1 — Say hello", "Say hello"],
  ["## Task - Say `hello` **now** ##", "Say `hello` now"],
  ["# TASK: fix: the crash", "fix: the crash"],
  ["# TASK Call std::move", "Call std::move"],
  ["# TASK\n\n## Goal\n- Say hello\nand more", "Say hello"],
  ["# TASK\n\n## Checks\nnpm test", undefined],
  ["# Say hello\n\ngate: a\n\n# TASK\nOther words", "Say hello"],
  ["# TASK: Say\t\u001b[31mhello", "Say hello"],
  [`# TASK: ${"é".repeat(200)}`, `${"é".repeat(119)}…`],
  ["gate: a\n\nJust prose", undefined],
])("the title of %j", (source, title) => {
  expect(parseBrief(source).title).toBe(title);
});

test("the limit is 1 MB", () => {
  expect(parseBrief("x".repeat(2 ** 20)).text).toHaveLength(2 ** 20);
  expect(() => parseBrief("é".repeat(2 ** 19 + 1))).toThrow(expect.objectContaining({ code: "brief" }));
});

describe("on random input", () => {
  const runs = { seed: 1, numRuns: 1000 };
  const pieces = ["", "", "---", "# TASK", "# x", "## Checks", "owns:", "gate:", "needs: a", "- a", "  b", "Note: c"];
  const line = fc.oneof(
    fc.constantFrom(...pieces),
    fc.string({ unit: fc.constantFrom(..."a/*?[]{}(),!.\\\"'|+ ") }).map((text) => `owns: ${text}`),
    fc.string().filter((text) => !/```|~~~/.test(text)),
  );

  test("every finding has a fix, and nothing throws", () => {
    const text = fc.array(fc.oneof(line, fc.constant("```"))).map((lines) => lines.join("\n"));
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), text), (source) =>
        lintBrief(parseBrief(source), { files: ["a/a"] }).every(({ fix }) => fix !== ""),
      ),
      runs,
    );
  });

  test("a gate is either in the header or refused at its line", () => {
    const key = fc.constantFrom("gate:", "Gate :", "  gate:", "- gate:", "**gate:**");
    fc.assert(
      fc.property(fc.array(line), key, fc.array(line), (before, key, after) => {
        const { header, findings } = parseBrief([...before, `${key} prove it`, ...after].join("\n"));
        return header.Gates.includes("prove it") || findings.some((f) => f.fatal && f.line === before.length + 1);
      }),
      runs,
    );
  });
});
