import fc from "fast-check";
import { expect, test } from "vitest";
import { bisect } from "./index.js";
import { inNeedsOrder } from "./internal.js";

/** Bisects a stack whose layer `bad` fails, and whose measurements numbered in `flakes` fail unless they are the last. */
async function run(size, bad, flakes = []) {
  const story = { runs: 0, landed: 0 };
  const culprit = await bisect(size, {
    measure: async (count, { last }) => ({ count, green: (!flakes.includes(story.runs++) || last) && count <= bad }),
    isGreen: ({ green }) => green,
    async land(count, verdict) {
      expect([verdict, count > story.landed]).toEqual([{ count, green: true }, true]);
      story.landed = count;
      return true;
    },
  });
  return { ...story, culprit: culprit?.index };
}

test("a green stack is measured once, and one bad layer of 16 is found in six runs", async () => {
  expect(await run(32, 32)).toEqual({ runs: 1, landed: 32, culprit: undefined });
  for (let bad = 0; bad < 16; bad++) expect(await run(16, bad)).toEqual({ runs: 6, landed: bad, culprit: bad });
});

test("whatever flakes, all that is under the bad layer lands, and nothing else is blamed", () =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 40 }), fc.nat(50), fc.array(fc.nat(12)), async (size, bad, flakes) => {
      expect(await run(size, bad, flakes)).toMatchObject({
        landed: Math.min(bad, size),
        culprit: bad < size ? bad : undefined,
      });
    }),
    { seed: 7 },
  ));

test("a change comes after what it needs, and otherwise keeps its place", () => {
  const changes = [
    { id: "c", needs: ["b", "landed"] },
    { id: "d" },
    { id: "b", needs: ["a"] },
    { id: "a", needs: ["c"] },
  ];
  expect(inNeedsOrder(changes).map(({ id }) => id)).toEqual(["a", "b", "c", "d"]);
});
