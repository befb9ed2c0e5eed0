import { expect, test } from "vitest";
import { headAndTail } from "./head-and-tail.js";

const MIB = 2 ** 20;

function logged(text, chunkSize) {
  const [bytes, parts] = [Buffer.from(text), []];
  const log = headAndTail((part) => parts.push(Buffer.from(part)));
  for (let at = 0; at < bytes.length; at += chunkSize) log.write(bytes.subarray(at, at + chunkSize));
  const leftOut = log.end();
  return { leftOut, kept: Buffer.concat(parts).toString() };
}

const numbered = (count) => Array.from({ length: count }, (_, n) => `${String(n).padStart(1021, "-")}é\n`).join("");

test.each([1024, 65_537, 64 * MIB])(
  "in chunks of %i bytes, a long log loses only whole lines from its middle",
  (size) => {
    const fits = numbered(12 * 1024);
    expect(logged(fits, size).kept === fits).toBe(true);

    const long = numbered(20_000);
    const { kept, leftOut } = logged(long, size);
    const [head, tail] = kept.split(`flywheel: ${leftOut} bytes of output are left out here\n`);
    expect([long.startsWith(head), long.endsWith(`\n${tail}`)]).toEqual([true, true]);
    expect([Buffer.byteLength(head), Buffer.byteLength(tail)]).toEqual([8 * MIB, 4 * MIB - 1024]);
    expect(Buffer.byteLength(head + tail) + leftOut).toBe(Buffer.byteLength(long));
  },
);

test("output with no line end is capped too", () => {
  expect(logged("x".repeat(30 * MIB), 65_536).kept.length).toBeLessThan(12.1 * MIB);
});
