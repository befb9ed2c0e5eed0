import { readFileSync } from "node:fs";
import { configJsonSchema } from "@flywheel-factory/controller";
import { rules } from "@flywheel-factory/ledger";
import { eventJsonSchema } from "@flywheel-factory/ledger/schema";
import { expect, test } from "vitest";
import { EXIT } from "../src/exit-codes.js";

const page = readFileSync(new URL("../../../docs/protocol.md", import.meta.url), "utf8");

/** The cells of the table under a heading. */
function rows(heading) {
  const section = page.split(/^## /m).find((part) => part.startsWith(`${heading}\n`));
  const lines = section.split("\n").filter((line) => line.startsWith("|"));
  return lines.slice(2).map((line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll("`", "")),
  );
}

test("the protocol lists every kind with its fields, the optional ones marked", () => {
  const everywhere = ["seq", "ts", "task", "kind", "more", "policy", "prev"];
  const kinds = eventJsonSchema().anyOf.flatMap(({ properties, required }) => {
    const own = Object.keys(properties).filter((field) => !everywhere.includes(field));
    const fields = own.map((field) => (required.includes(field) ? field : `${field}?`));
    return properties.kind.const ? [[properties.kind.const, fields.sort()]] : [];
  });
  const documented = rows("Kinds").map(([kind, fields]) => [kind, fields.split(" ").sort()]);
  expect(Object.fromEntries(documented)).toEqual(Object.fromEntries(kinds));
});

test("the protocol lists every rule with the kinds that it judges", () => {
  const judged = {};
  for (const { id, kinds } of rules) judged[id] = [...new Set([...(judged[id] ?? []), ...kinds])].sort();
  expect(Object.fromEntries(rows("Rules").map(([id, kinds]) => [id, kinds.split(" ").sort()]))).toEqual(judged);
});

test("the protocol lists every exit code", () => {
  expect(Object.fromEntries(rows("Exit codes").map(([code, name]) => [name, Number(code)]))).toEqual(EXIT);
});

test("the shipped JSON Schemas are those of the code (vitest --update writes them)", async () => {
  const text = (schema) => `${JSON.stringify(schema, null, 2)}\n`;
  await expect(text(eventJsonSchema())).toMatchFileSnapshot("../../ledger/events.schema.json");
  await expect(text(configJsonSchema())).toMatchFileSnapshot("../../controller/config.schema.json");
});
