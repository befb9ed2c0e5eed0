import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { TestContext } from "vitest";
import { findProgram } from "../programs.js";

const PLACES = { gitea: "programs/bin/gitea", glab: "programs/bin/glab", "@octokit/openapi": "api.github.com.json" };

/** The path of something that `tools/forges/install` gives, or else of that program on PATH. Without it the test is skipped. */
export function forgeTool(context: TestContext, name: keyof typeof PLACES): string {
  const pinned = fileURLToPath(new URL(`../../../tools/forges/${PLACES[name]}`, import.meta.url));
  return existsSync(pinned) ? pinned : findProgram(context, name);
}
