import type { Key } from "ink";

const NAMES: Partial<Record<keyof Key, string>> = {
  upArrow: "up",
  downArrow: "down",
  leftArrow: "left",
  rightArrow: "right",
  pageUp: "pgup",
  pageDown: "pgdn",
  home: "home",
  end: "end",
  return: "enter",
  escape: "esc",
  tab: "tab",
  backspace: "backspace",
  // Ink reports what most terminals send for Backspace as Delete.
  delete: "backspace",
};

const CONTROLS: Readonly<Record<string, string>> = {
  "\r": "<enter>",
  "\n": "<enter>",
  "\t": "<tab>",
  "\b": "<backspace>",
  "\u007f": "<backspace>",
  "\u001b": "<esc>",
};

const keyOf = (character: string) =>
  CONTROLS[character] ?? (character < " " ? `<ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}>` : character);

/** The keys in one of Ink's inputs. Keys that come fast arrive as one, and Esc before another as that key with Meta. */
export function keysOf(input: string, key: Key): string[] {
  if (key.tab && key.shift) return ["<shift-tab>"];
  if (key.escape && key.meta && input) return ["<esc>", ...[...input].map(keyOf)];
  const name = Object.entries(NAMES).find(([flag]) => key[flag as keyof Key])?.[1];
  if (name) return [`<${name}>`];
  if (key.ctrl) return [`<ctrl-${input}>`];
  // The rest of an escape sequence that Ink has no name for.
  if (/^\[[\d;]+[A-Za-z~]$/.test(input)) return [];
  return [...(key.meta && input ? ["<esc>"] : []), ...[...input].map(keyOf)];
}
