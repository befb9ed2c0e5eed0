const NAMES = "enter esc tab shift-tab backspace up down left right pgup pgdn home end".split(" ");
const OTHER_NAMES: Readonly<Record<string, string>> = {
  return: "enter",
  escape: "esc",
  bs: "backspace",
  pageup: "pgup",
  pagedown: "pgdn",
  pgdown: "pgdn",
};

/** A key in the one form that the view knows it by: a character, or a name such as `<enter>` or `<ctrl-a>`. */
export function keyNamed(word: string): string | undefined {
  if ([...word].length === 1) return word;
  const given = word
    .replace(/^<(.+)>$/, "$1")
    .toLowerCase()
    .replace(/^(c|ctrl)[-+]/, "ctrl-");
  const name = OTHER_NAMES[given] ?? given;
  if (name === "space") return " ";
  if (/^shift-[a-z]$/.test(name)) return name.slice(-1).toUpperCase();
  return NAMES.includes(name) || /^ctrl-[a-z]$/.test(name) ? `<${name}>` : undefined;
}

/** One word of a sequence, and the keys that it presses. */
export interface Stroke {
  readonly word: string;
  readonly keys: readonly string[];
}

/** Reads a sequence such as `j <enter> : "andon" <enter>`. */
export function parseKeys(sequence: string): Stroke[] {
  return (sequence.match(/"(?:\\.|[^"\\])*"|\S+/g) ?? []).map((word) => {
    if (/^".*"$/s.test(word)) return { word, keys: [...word.slice(1, -1).replace(/\\(.)/g, "$1")] };
    const key = [...word].length === 1 || /^<.+>$/.test(word) ? keyNamed(word) : undefined;
    if (key !== undefined) return { word, keys: [key] };
    const names = [...NAMES, "space", "ctrl-a"].map((name) => `<${name}>`).join(" ");
    throw Object.assign(new Error(`--keys has no key ${word}`), {
      code: "usage",
      fix: `give single characters, "text in quotes", or ${names}`,
    });
  });
}
