import { visible } from "../../basics/visible.js";
import type { Mask } from "../../record/secrets/mask.js";

const NAMED_SECRET =
  /(\bBearer +|(?:token|secret|passw(?:or)?d|api[_-]?key)["']? ?[=:] ?)(?:"[^"\n]*"|'[^'\n]*'|[^\s"']+)/gi;
/** Only quotes show where a path with spaces ends. */
const QUOTED_PATH = /(["'`])(?:~|\.{0,2}|[A-Za-z]:)[/\\][^"'`\n]{0,500}\1/g;
const WORD = /[^\s"'`()<>[\]{},;]+/g;

function redactWord(word: string): string {
  if (word.includes("://")) return "[url]";
  if (/[/\\]/.test(word) && word.length > 1) return "[path]";
  if (/\w@[\w-]+\.[a-z]/i.test(word)) return "[address]";
  return word.length >= 32 && /\d/.test(word) ? "[masked]" : word;
}

/** The text without secrets, paths, URLs and mail addresses. `folders` are known paths, which may have spaces. */
export function redact(text: string, mask: Mask, folders: readonly string[]): string {
  return folders
    .reduce((rest, folder) => rest.replaceAll(folder, "/folder"), mask(visible(text)))
    .replace(NAMED_SECRET, "$1[masked]")
    .replace(QUOTED_PATH, "[path]")
    .replace(WORD, redactWord);
}
