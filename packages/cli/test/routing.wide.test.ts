import { expect, test } from "vitest";
import { actedFactory, STOP, spend, WORK } from "./acted.js";

const MODELS = `case $FLYWHEEL_MODEL in
  weak) ${spend(0.25)}; echo $FLYWHEEL_ATTEMPT > README.md; ${STOP};;
  good) ${spend(1)}; ${WORK};;
  *) ${spend(4)}; ${WORK};; esac`;

test("routing tries each model, keeps to the cheapest success, and the ladder rescues a unit from a weak one", async () => {
  const routing = { candidates: ["weak", "good", "dear"], min_attempts: 1, explore: 0 };
  const setup = { script: MODELS, workers: [{ max_parallel: 1, routing, ladder: ["weak", "good", "dear"] }] };
  const units = ["u1", "u2", "u3", "u4", "u5"];
  const [factory, twin] = [await actedFactory([], setup), await actedFactory([], setup)];
  for (const each of [factory, twin]) {
    for (const [index, id] of units.entries()) each.addBrief(id, { needs: units[index - 1] ?? "none" });
  }
  await Promise.all([factory.drive(), twin.drive()]);

  expect(twin.attempts()).toEqual(factory.attempts());
  const weak = factory
    .attempts()
    .find((line) => line.endsWith("r1 weak"))
    .slice(0, 2);
  expect(factory.attempts().filter((line) => line.startsWith(weak))).toEqual([
    `${weak} r1 weak`,
    `${weak} c1 weak resumed`,
    `${weak} c2 good`,
  ]);
  expect((await factory.flywheel("explain", weak)).stdout).toContain("good (ladder: it failed 2 times on weak)");
  expect((await factory.flywheel("explain", "u5")).stdout).toMatch(
    /good \(exploit: it has the best cost_per_accepted, 1 over \d attempts\).*scores: weak - in 2, good 1.00 in \d, dear 4.00 in 1/s,
  );

  expect(JSON.parse((await factory.flywheel("stats", "--by", "model", "--json")).stdout).models).toMatchObject([
    { model: "good", attempts: 4, accepted_rate: 1, landed: 4, cost_per_landed: 1 },
    {
      model: "weak",
      attempts: 2,
      accepted_rate: 0,
      gate_pass_rate: 0,
      clean_rate: 1,
      cost: 0.5,
      cost_per_landed: null,
    },
    { model: "dear", attempts: 1, cost_per_landed: 4 },
  ]);
  expect((await factory.flywheel("stats")).stdout).toMatch(/good +acted +4 +100% +100% +100% +4 +\$4.00 +\$1.00/);
});
