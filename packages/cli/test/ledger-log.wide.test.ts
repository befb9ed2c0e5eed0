import { expect, test } from "vitest";
import { plannedFactory } from "./planned-factory.js";

test("log takes JSON as a list, as lines or from a Windows editor, and records all of it or none", async () => {
  const { start, addBrief, events, write, ok } = await plannedFactory([]);
  const send = (...entries) =>
    start(["log", "--json", "-"], { input: entries.map((each) => JSON.stringify(each)).join("\n") });
  addBrief("a");
  const planned = { kind: "planned", task: "a", brief: ".flywheel/briefs/a.txt" };

  expect(await send(planned, { kind: "withdrawn", task: "b", note: "x" })).toMatchObject({ exitCode: 6 });
  expect(await send({ ...planned, header: {} })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("takes no header"),
  });
  expect(await send({ ...planned, goal_id: "g" })).toMatchObject({
    stderr: expect.stringContaining("there is no goal g"),
  });
  expect(await send(planned, 7)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("line 2 of the input") });
  expect(events()).toHaveLength(1);

  expect((await send([planned, { kind: "note", task: "a", note: "first" }])).stdout).toBe(
    "a planned .flywheel/briefs/a.txt\na note: first",
  );
  const lines = '\ufeff{"kind":"amended","task":"a"}\r\n\r\n{"kind":"withdrawn","task":"a","note":"déjà vu"}\r\n';
  write({ "events.json": Buffer.from(lines, "utf16le") });
  await ok("log", "--json", "events.json", "--session", "lead-1");
  expect(events().slice(3)).toMatchObject([{ kind: "amended", session: "lead-1" }, { note: "déjà vu" }]);
});

test("log forges no reading, verdict or landing, and names the command that makes each", async () => {
  const { start, exits, events } = await plannedFactory(["a"]);
  expect(await exits(6, "log", "--task", "a", "--kind", "validated")).toContain("flywheel validate a");
  expect(await exits(6, "log", "--task", "a", "--kind", "inspected", "--verdict", "pass")).toContain(
    "flywheel inspect a",
  );
  const forged = await start(["log", "--json", "-"], { input: '{"kind":"landed","task":"a","commit":"abc"}' });
  expect(forged).toMatchObject({ exitCode: 6, stderr: expect.stringContaining("flywheel land a") });
  expect(events()).toHaveLength(2);
});

test("a value that looks like a flag stays a value, and JSON output escapes what a terminal would obey", async () => {
  const { ok, exits } = await plannedFactory([]);
  await ok("log", "-note", "-brief", "-kind", "note");
  await ok("log", "--kind", "note", "--note", "a\u202eb\u009b\u061c");
  const printed = await ok("watch", "-once", "-json", "-last", "2");
  expect(printed).not.toMatch(/[\u202e\u009b\u061c]/);
  expect(printed.split("\n").map((line) => JSON.parse(line).note)).toEqual(["-brief", "a\u202eb\u009b\u061c"]);
  expect(await exits(2, "status", "--jsno")).toContain("did you mean --json?");
});
