import { expect, onTestFinished, test } from "vitest";
import { go } from "./go.js";

test.each([
  ["linux", "/home/me/.config/go/env"],
  ["darwin", "/home/me/Library/Application Support/go/env"],
])("on %s the registry's settings are looked for where `go env -w` stores them", (value, path) => {
  const { platform } = process;
  onTestFinished(() => void Object.defineProperty(process, "platform", { value: platform }));
  Object.defineProperty(process, "platform", { value });
  expect(go.registry.files({}, "/home/me", "/project")).toContain(path);
});
