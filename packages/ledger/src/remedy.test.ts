import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { events as e, upTo } from "../test/histories.js";
import { createLedger, openLedger } from "./index.js";

test("the source names no command and no flag of the CLI", () => {
  const cli = readdirSync(join(import.meta.dirname, "../../cli/src/commands")).map((name) => name.replace(".ts", ""));
  const command = new RegExp(`(?<!(\\ba|Go) )flywheel (\\$|(${cli.join("|")})\\b)|\\W--[a-z]`);
  const files = readdirSync(import.meta.dirname, { recursive: true }).filter((name) => /(?<!\.test)\.ts$/.test(name));
  const named = files.flatMap((file) =>
    readFileSync(join(import.meta.dirname, file), "utf8")
      .split("\n")
      .filter((line) => command.test(line)),
  );
  // The one that is left is another program's: only the Go flywheel can mend its own chain.
  expect(named).toEqual([expect.stringContaining("the Go flywheel's log --reanchor")]);
});

test("a fix is in plain words, unless the caller words the remedy, and a user's rule keeps its own", async () => {
  const { path, append } = await createLedger(join(tempDir(), "events.jsonl"));
  await append([...upTo("a", "validated"), ...upTo("b", "landed")]);
  const remedy = { kind: "measure", task: "a" };
  await expect(append([e.inspected("a")])).rejects.toMatchObject({ code: "refused", fix: "measure it", remedy });

  const fixFor = ({ kind, task }) => `mine ${kind} ${task}`.trim();
  const own = { id: "X1", kinds: ["landed"], check: () => ({ problem: "no note", fix: "add one" }) };
  const worded = openLedger(path, { fixFor, rules: [own] });
  await expect(worded.append([e.inspected("a")])).rejects.toMatchObject({ fix: "mine measure a", remedy });
  await expect(worded.append([e.landed("b")])).rejects.toMatchObject({ rule: "X1", fix: "add one" });
  await expect(openLedger(`${path}.gone`, { fixFor }).verify()).rejects.toMatchObject({ fix: "mine restore" });
});
