import { expect, test } from "vitest";
import { isAboutStyle } from "./needs-no-director.js";

test.each([
  ["npm run lint", true],
  ["pnpm format:check", true],
  ["npx eslint src test", true],
  ["cd api && uv run ruff format --check . && uv run ruff check .", true],
  ["cargo clippy --all-targets -- -D warnings", true],
  ['test -z "$(gofmt -l .)"', true],
  ["pre-commit run --all-files", true],
  ["npm run lint && npm test", false],
  ["node --test test/format.test.js", false],
  ["pytest tests/test_format.py", false],
  ["go test ./fmt", false],
  ["./convert --format json", false],
  ["grep -q done lint.txt", false],
  ["npx tsc --noEmit", false],
])("%s", (command, expected) => {
  expect(isAboutStyle(command)).toBe(expected);
});
