import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { usage } from "../fail.js";
import { runGit } from "../layers/run-git.js";

// Codex, OpenCode, pi and Gemini CLI share `.agents`. It comes first, since `.claude/skills` is often a link into it.
const foldersIn = (root: string, claude = join(root, ".claude")) => [
  join(root, ".agents", "skills"),
  resolve(claude, "skills"),
];

/** Where agents look for skills: in the checkout that `dir` is in or, with `global`, for all of the user's work. */
export function skillFolders({ dir, global }: { dir: string; global?: boolean }): string[] {
  if (global) return foldersIn(homedir(), process.env.CLAUDE_CONFIG_DIR || undefined);
  try {
    return foldersIn(runGit(dir, ["rev-parse", "--show-toplevel"]));
  } catch {
    throw usage(`${resolve(dir)} is not in a git repository`, "run it in one, or add --global");
  }
}
