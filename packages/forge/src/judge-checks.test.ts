import { expect, test } from "vitest";
import { judgeChecks } from "./judge-checks.js";

test.each([
  ["a:passed b:passed", "green"],
  ["a:passed b:skipped c:skipped noise:failed", "green"],
  ["a:void a:skipped a:passed b:passed", "green"],
  ["a:passed", "pending"],
  ["a:passed b:passed c:pending", "pending"],
  ["a:skipped b:pending", "pending"],
  ["a:skipped b:passed", "void"],
  ["a:passed b:passed c:void", "void"],
  ["a:pending c:failed", "red"],
  ["a:passed a:failed b:passed", "red"],
])("with a required and b expected, %s is %s", (words, kind) => {
  const checks = words.split(" ").map((word) => ({ name: word.split(":")[0], state: word.split(":")[1], summary: "" }));
  expect(judgeChecks(checks, { required: ["a"], expected: ["b", "noise"], ignored: ["noise"] }).kind).toBe(kind);
});
