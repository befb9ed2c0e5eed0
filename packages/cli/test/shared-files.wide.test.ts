import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { WRITE } from "./drive-kit.js";

/** Drives units that each add their name to one shared file, and whose workers settle any conflict at once. */
async function driven(file, count) {
  const factory = await createFactory({
    files: { [file]: "# log\n" },
    script: `${WRITE}; grep -vE '^(<{7}|={7}|>{7})' ${file} > kept; mv kept ${file}
      grep -qx $FLYWHEEL_TASK ${file} || echo $FLYWHEEL_TASK >> ${file}`,
    config: { owns: { shared: [file] } },
  });
  const ids = Array.from({ length: count }, (_, n) => `u${n}`);
  for (const id of ids) factory.addBrief(id);
  const { exitCode, all } = await factory.flywheel("drive");
  expect(exitCode, all).toBe(0);
  expect(factory.git("show", `main:${file}`).split("\n").sort()).toEqual(["# log", ...ids].sort());
  expect((await factory.flywheel("verify", "--all")).exitCode).toBe(0);
  return factory;
}

test("units that each add a line to the changelog take one run each", async () => {
  expect((await driven("CHANGELOG.md", 16)).events("dispatched")).toHaveLength(16);
}, 240_000);

test("units that conflict in code are corrected one after another", async () => {
  const factory = await driven("index.sh", 8);
  expect(factory.events("inspected").flatMap(({ causes = [] }) => causes)).toContain("conflict");
  expect(factory.events("dispatched").length).toBeLessThan(16);
}, 240_000);
