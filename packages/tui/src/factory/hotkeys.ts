import { viewNamed } from "./command.js";
import { keyNamed } from "./keys.js";
import { isBound } from "./reduce.js";

const FORM = 'write it like {"hotkeys": {"0": ":andon", "<ctrl-n>": ":inbox"}}';

function refuse(problem: string, fix = FORM): never {
  throw Object.assign(new Error(`.flywheel/hotkeys.json: ${problem}`), { code: "config", fix });
}

/** The keys of a `hotkeys.json`, each with what it types. */
export function parseHotkeys(json: string): Record<string, string> {
  let hotkeys: unknown;
  try {
    hotkeys = JSON.parse(json).hotkeys;
  } catch (error) {
    refuse(Object(error).message);
  }
  if (!hotkeys || typeof hotkeys !== "object" || Array.isArray(hotkeys)) refuse('it has no "hotkeys" object');
  const entries = Object.entries(hotkeys).map(([word, command]) => {
    const key = keyNamed(word) ?? refuse(`there is no key ${word}`);
    if (isBound(key))
      refuse(`${word} is one of the view's own keys`, "choose another key, such as 0, 4 to 9 or <ctrl-n>");
    const name = typeof command === "string" ? /^:(\S+)/.exec(command)?.[1] : undefined;
    if (name && viewNamed(name)) return [key, command];
    const fix = 'name a view after a colon, such as ":andon"; Ctrl-A in the view lists them';
    return refuse(`${JSON.stringify(command)} opens no view`, fix);
  });
  return Object.fromEntries(entries);
}
