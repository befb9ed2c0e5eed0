import { expect, test } from "vitest";
import { ownedAmong } from "./file-index.js";
import { ownership } from "./ownership.js";

const FILES = [
  "a",
  "a.ts",
  "a/b.ts",
  "a/b/c.ts",
  "ab/c.md",
  "app/[id]/p.ts",
  "app/i/p.ts",
  "e\u0301/x",
  "z+(1).ts",
  ".env",
];
const ENTRIES = `a a/ a/** a/**/b.ts a/**/c.ts ** **/a.ts **/*.ts */c.md a?/c.md a* {a,ab}/* a/{b.ts,b/*} app/[id]/*.ts
  **/[id]/p.ts \u00e9/ \u00e9/* z+(1).* *.ts .* a/**/** ./ nothing nothing/**`.split(/\s+/);

test.each(ENTRIES)("the index finds what %s owns", (entry) => {
  expect(ownedAmong([entry, "!a/b/"], FILES).sort()).toEqual(FILES.filter(ownership([entry, "!a/b/"])).sort());
});
