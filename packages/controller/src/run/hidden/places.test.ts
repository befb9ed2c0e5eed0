import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brief, eventually, tempDir } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { hiddenPlaces } from "./places.js";

test("the briefs are covered once one of them is given a hidden gate in place", async () => {
  const dir = tempDir();
  const [briefs, hidden, sealed] = ["briefs", "hidden", "sealed"].map((name) => join(dir, name));
  const machine = { layout: { briefs, hidden, sealed }, cellsHome: dir };
  const save = (header) => writeFileSync(join(briefs, "a.txt"), brief("Build", { owns: "a", gate: "true", ...header }));
  mkdirSync(briefs);
  save({});
  expect(hiddenPlaces(machine)).toEqual([]);

  save({ "gate[hidden]": "test -f a" });
  await eventually(() => expect(hiddenPlaces(machine)).toContain(briefs));
});
