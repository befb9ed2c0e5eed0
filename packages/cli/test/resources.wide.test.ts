import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";

test("every run of the suite holds the resources that open units name", async () => {
  const suite = (name) => `mkdir "$NOTES/db" || echo ${name} >> "$NOTES/clashes"; sleep 0.4; rm -rf "$NOTES/db"`;
  const factory = await createFactory({
    config: { integration: { gates: [suite("integration")] }, gates: { prepare: suite("prepare"), max_parallel: 4 } },
  });
  factory.write({ "../notes/clashes": "" });
  for (const id of ["a", "b", "c"]) factory.addBrief(id, { gate: suite(id), resources: "db" });
  expect((await factory.flywheel("drive")).exitCode).toBe(0);
  expect(factory.read("../notes/clashes")).toBe("");
});
