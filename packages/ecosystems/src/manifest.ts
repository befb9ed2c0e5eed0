import { posix } from "node:path";
import { orNothing } from "@flywheel-factory/text";
import * as toml from "smol-toml";
import type { KeyPath } from "./language.js";

/** A parsed manifest, or a table inside one. */
export type Table = Record<string, unknown>;

interface Format {
  parse(text: string): unknown;
  /** `like` is a text whose layout to keep. */
  print(table: Table, like: string): string;
}

const JSON_FORMAT: Format = {
  parse: JSON.parse,
  print: (table, like) => `${JSON.stringify(table, undefined, /^[ \t]+/m.exec(like)?.[0])}\n`,
};

const TOML_FORMAT: Format = {
  parse: (text) => toml.parse(text, { integersAsBigInt: true }),
  print: (table) => toml.stringify(table, { numbersAsFloat: true }),
};

/** Each section is kept as its text, which is all that comparing and restoring need. */
const INI_FORMAT: Format = {
  parse: (text) =>
    Object.fromEntries(text.split(/^(?=\[)/m).map((section) => [/^\[(.*)\]/.exec(section)?.[1] ?? "", section.trim()])),
  print: (table) => `${Object.values(table).join("\n\n")}\n`,
};

const FORMATS = new Map([
  [".json", JSON_FORMAT],
  [".toml", TOML_FORMAT],
  [".cfg", INI_FORMAT],
]);

const isTable = (value: unknown): value is Table => typeof value === "object" && value !== null;

/** Undefined when there is no text, or it does not parse. */
export function parseManifest(path: string, text: string | undefined): Table | undefined {
  const value = text === undefined ? undefined : orNothing(() => FORMATS.get(posix.extname(path))?.parse(text));
  return isTable(value) ? value : undefined;
}

/** A manifest as the text of its file. */
export const printManifest = (path: string, table: Table, like: string): string | undefined =>
  FORMATS.get(posix.extname(path))?.print(table, like);

/** What a manifest holds under a path of keys. */
export const valueAt = (root: unknown, keys: KeyPath): unknown =>
  keys.reduce((value, key) => (isTable(value) && Object.hasOwn(value, key) ? value[key] : undefined), root);

/** The table at these keys, or an empty one. */
export function tableAt(root: unknown, keys: KeyPath): Table {
  const value = valueAt(root, keys);
  return isTable(value) ? value : {};
}

/** `onto` with the values that `from` has at these keys, and without those that it lacks. */
export const graft = (from: Table, onto: Table, keys: readonly KeyPath[]): Table =>
  keys.reduce((table, key) => withValue(table, key, valueAt(from, key)), onto);

function withValue(table: Table, [key = "", ...rest]: KeyPath, value: unknown): Table {
  const inner = rest.length > 0 ? withValue(tableAt(table, [key]), rest, value) : value;
  const isGone = value === undefined && Object.keys(inner ?? {}).length === 0;
  return Object.fromEntries(Object.entries({ ...table, [key]: inner }).filter(([name]) => !isGone || name !== key));
}
