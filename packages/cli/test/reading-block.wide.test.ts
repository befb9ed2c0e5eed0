import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";

const START = "<!-- flywheel:status:start -->";
const END = "<!-- flywheel:status:end -->";

test("the block comes from the ledger alone, keeps text inert, and leaves the rest of the file be", async () => {
  const { flywheel, dir, write } = await createFactory();
  const path = join(dir, "flywheel.md");
  rmSync(path);
  await flywheel("log", "--kind", "note", "--note", `é\n${END}\n| [a](http://b) <img> \\| \`c\``);
  const printed = (await flywheel("handoff", "--stdout")).stdout;
  expect(existsSync(path)).toBe(false);
  expect(printed).toContain("| é \\<!-- flywheel:status:end --\\> \\| \\[a\\](http\\://b) \\<img\\> \\\\\\| \\`c\\` |");

  await flywheel("state");
  const block = readFileSync(path, "utf8");
  expect(block).toBe(`${START}\n${printed}\n\n${END}\n`);
  rmSync(path);
  write({ ".flywheel/config.json": "broken" });
  await flywheel("handoff");
  expect(readFileSync(path, "utf8")).toBe(block);

  const crlf = Buffer.from(block.trimEnd().replaceAll("\n", "\r\n"));
  const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, "latin1")));
  const mine = `caf\xe9, see \`${START}\`\r\nmixed\n$& no end`;
  for (const [before, after] of [
    [bytes(`\xef\xbb\xbf${START}\r\nold\r\n${END} \r\n${mine}`), bytes("\xef\xbb\xbf", crlf, ` \r\n${mine}`)],
    [bytes(mine), bytes(mine, "\r\n\r\n", crlf, "\r\n")],
  ]) {
    writeFileSync(path, before);
    await flywheel("handoff");
    expect(readFileSync(path, "latin1")).toBe(after.toString("latin1"));
  }
});

test("a file whose block cannot be found for sure is left as it is", async () => {
  const { flywheel, dir } = await createFactory();
  const path = join(dir, "flywheel.md");
  for (const [content, problem] of [
    [`mine\n${START}\nmore\n`, "damaged markers (start on line 2)"],
    [`${END}\n${START}\n`, "damaged markers (end on line 1, start on line 2)"],
    [`${START}\n${END}\nmine\n${END}\n`, "end on line 2, end on line 4"],
    [Buffer.from("\ufeffmine\n", "utf16le"), "is UTF-16"],
  ]) {
    writeFileSync(path, content);
    const { exitCode, stderr } = await flywheel("handoff");
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining(problem)]);
    expect(readFileSync(path)).toEqual(Buffer.from(content));
  }
});
