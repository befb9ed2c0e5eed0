import { fatal } from "../finding.js";
import { quote } from "../quote.js";
import { emptyLines, listed, type Reading } from "./reading.js";
import { isNone, itemsOf, type Value } from "./values.js";

type Reader = (values: readonly Value[]) => Reading;

const lastWord =
  (key: string, field: "Kind" | "Line", example: string): Reader =>
  (values) => {
    const word = values.findLast(({ text }) => text !== "")?.text.toLowerCase();
    return { header: word ? { [field]: word } : {}, findings: emptyLines(key, values, example) };
  };

const nameList =
  (key: string, field: "NeedsEnv" | "Resources", form: RegExp, rule: string, example: string): Reader =>
  (values) => {
    const items = itemsOf(values).filter((item) => !isNone(item));
    const good = items.map(({ text }) => text).filter((text) => form.test(text));
    const fix = `list names of ${rule}, with commas between, such as ${example}`;
    const faults = items
      .filter(({ text }) => !form.test(text))
      // What follows an equals sign may be a secret.
      .map(({ text, line }) =>
        fatal("invalid-name", `invalid name in ${key}: ${quote(text.replace(/=.*/s, "=…"))}`, fix, line),
      );
    return { header: listed(field, good), findings: [...faults, ...emptyLines(key, values, example)] };
  };

/** `kind:` is one lower-case word, and the last line wins. */
export const readKind = lastWord("kind", "Kind", "fix");

/** `line:` names a product line of the config, and the last line wins. */
export const readLine = lastWord("line", "Line", "web");

/** `needs-env:` lists the variables that must be set. */
export const readNeedsEnv = nameList("needs-env", "NeedsEnv", /^[A-Za-z_]\w*$/, "letters, digits and _", "API_URL");

/** `resources:` lists what gates lock. */
export const readResources = nameList(
  "resources",
  "Resources",
  /^[a-z0-9][a-z0-9._-]{0,99}$/,
  "lower-case letters, digits, dots, dashes and _",
  "db",
);

/** Each `exclusive:` is one name, commas and all. */
export const readExclusive: Reader = (values) => {
  const names = values.filter((value) => value.text !== "" && !isNone(value)).map(({ text }) => text.normalize());
  return { header: listed("Exclusive", names), findings: emptyLines("exclusive", values, "staging") };
};

/** `source:` says where a stranger's text came from, and the last line wins. */
export const readSource: Reader = (values) => {
  const Source = values.findLast((value) => value.text !== "" && !isNone(value))?.text;
  return { header: Source ? { Source } : {}, findings: emptyLines("source", values, "https://example.com/issues/12") };
};
