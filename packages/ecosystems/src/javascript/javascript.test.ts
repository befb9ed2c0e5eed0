import { expect, test } from "vitest";
import { javascript } from "./javascript.js";

test("only an install gets the setting of pnpm 9 and 10 that npm warns of", () => {
  expect(javascript.installVariables({})).toEqual({ npm_config_package_import_method: "clone-or-copy" });
  expect(javascript.variables({}, "/home")).not.toHaveProperty("npm_config_package_import_method");
});
