import { expect, test } from "vitest";
import { inertQuote } from "./inert.js";

test("each line of a quotation is a code span that its text cannot close", () => {
  const quoted = inertQuote("Use `a`, @dev\n\n`` ![x](y) ```\r\n/close", 1000);
  expect(quoted.replaceAll("\u2060", "·").split("\n")).toEqual([
    "> `` Use `a`, @·dev ``  ",
    ">",
    "> `` `·` ![x](y) `·`·` ``  ",
    "> `` /close ``",
  ]);
});

test.each(["é".repeat(500), "a\n".repeat(500), `a${"\n".repeat(500)}b`])(
  "a long quotation is cut to fit: %#",
  (text) => {
    const quoted = inertQuote(text, 200);
    expect(Buffer.byteLength(quoted)).toBeLessThanOrEqual(200);
    expect(quoted).toMatch(/^> `` [éa]+ `` {2}\n.*> \[cut short\]$/s);
  },
);
