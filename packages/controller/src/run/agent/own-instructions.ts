import { statSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../../basics/user-file.js";
import type { Context } from "../context.js";
import { fenced, renderPrompt } from "./render-prompt.js";

const NAMES = ["AGENTS.md", "AGENTS.override.md", "CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md", "GEMINI.md"];

const has = (dir: string, name: string) => statSync(join(dir, name), { throwIfNoEntry: false })?.isFile();

/**
 * A new session's prompt, with the instructions for agents that the owner keeps out of git. No cell has those, here or
 * on another machine, unless `dir` is one that they were carried to.
 */
export async function withOwnInstructions(context: Context, prompt: string, dir?: string): Promise<string> {
  const { root } = context.layout;
  const names = NAMES.filter((name) => has(root, name) && !(dir && has(dir, name)));
  const untracked = names.length > 0 ? await context.repo.git(["ls-files", "--others", "--", ...names]) : "";
  const files = names
    .filter((name) => untracked.split("\n").includes(name))
    .map((name) => ({ name, text: fenced(readText(join(root, name)).trim()) }));
  return files.length > 0 ? `${renderPrompt(context, "instructions", { files })}\n${prompt}` : prompt;
}
