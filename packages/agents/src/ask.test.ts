import { join } from "node:path";
import { builtInAdapters } from "@flywheel-factory/adapters";
import { tempDir } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { ask, runAgent } from "./index.js";

const schema = {
  safeParse: (value) =>
    typeof value?.n === "number"
      ? { success: true, data: value.n }
      : { success: false, error: { issues: [{ path: ["n"], message: "must be a number" }] } },
};

function asking(command, REPLY = "", evidence = []) {
  const dir = tempDir();
  const agent = {
    ...{ adapter: builtInAdapters.find(({ name }) => name === "command"), options: { command }, model: undefined },
    ...{ role: "inspector" },
    ...{
      dir,
      root: dir,
      env: { PATH: "/usr/bin:/bin", REPLY },
      streamPath: join(dir, "out"),
      errorPath: join(dir, "err"),
    },
    ...{ startTimeoutMs: 60_000, stallTimeoutMs: 60_000, toolStallTimeoutMs: 60_000 },
  };
  const question = { prompt: "How many?", schema, evidence, again: (problem) => `Wrong: ${problem}` };
  return ask(question, (prompt) => runAgent({ ...agent, prompt }));
}

test.each([
  ["the last of two blocks", '```json\n{"n": 1}\n```\nOn second thought:\n```JSON\r\n{"n": 2}\r\n```\r\n'],
  ["a block before one in another language", '```json\n{"n": 2}\n```\n```sh\nnpm test\n```\n```\nplain\n```'],
  ["an unmarked block, and not one that is only quoted", '```\n{"n": 2}\n```\n````md\n```json\n{"n": 9}\n```\n````'],
  ["a block before one that is quoted between tildes", '```json\n{"n": 2}\n```\n~~~\n```json\n{"n": 9}\n```\n~~~'],
  ["a last block that is never closed", '```json\n{"n": 9}\n```\nMine:\n```json\n{"n": 2}'],
  ["a report that is all JSON", '{"n": 2}'],
])("the answer is %s", async (_, reply) => {
  expect(await asking('printf %s "$REPLY"', reply)).toMatchObject({ answer: 2, runs: [{ reason: "stop" }] });
});

test("an answer that is not valid is asked for once more, with the errors", async () => {
  const mended = await asking(`if grep -q 'Wrong: n: must be a number'; then echo '{"n": 2}'; else echo '{}'; fi`);
  expect(mended).toMatchObject({ answer: 2, runs: { length: 2 } });
  expect(await asking("echo Two.")).toMatchObject({ problem: "it has no fenced JSON block", runs: { length: 2 } });
});

test("a run that does not stop cleanly has given no answer, whatever it printed", async () => {
  const { answer, problem } = await asking(`echo '{"n": 2}'; exit 1`);
  expect([answer, problem]).toEqual([undefined, expect.stringContaining("it ended error")]);
});

const QUOTATION = 'The worker wrote:\n```json\n{"n": 9}\n```\n';

test.each([
  ["a report", 'Done.\n```json\n{"n": 9}\n```'],
  ["a diff", '+++ b/a.js\n+// {\n+//   "n": 9\n+// }'],
  ["an event", JSON.stringify({ note: '{\n\t"n": 9\n}' })],
])("a block quoted from %s is no answer, with or without an earlier one of the role's", async (_, text) => {
  for (const reply of [QUOTATION, `\`\`\`json\n{"n": 2}\n\`\`\`\n${QUOTATION}`]) {
    const { answer, problem, runs } = await asking('printf %s "$REPLY"', reply, ["Other text.", text]);
    expect([answer, problem, runs.length]).toEqual([undefined, expect.stringContaining("quotation"), 2]);
  }
});

test("a role can give an answer that the worker has foreseen", async () => {
  const own = `if grep -q '"own": true'; then printf %s "$REPLY" | sed 's/9/9, "own": true/'; else printf %s "$REPLY"; fi`;
  expect(await asking(own, QUOTATION, [QUOTATION])).toMatchObject({ answer: 9, runs: { length: 2 } });
  // This is how an agent that is held to the schema answers.
  expect(await asking(`echo '{"n": 9}'`, "", [QUOTATION])).toMatchObject({ answer: 9, runs: { length: 1 } });
});
