import { orNothing } from "@flywheel-factory/text";
import { FAILSAFE_SCHEMA, loadAll } from "js-yaml";
import { parse } from "jsonc-parser";
import { hasSecretName } from "./mask.js";

type Setting = readonly [name: string, value: string];

/** `NAME=value` or `name: value`, as dotenv, shell, INI, TOML and properties files have it, also in a comment. */
const ASSIGNMENT =
  /^[ \t#;]*(?:export[ \t]+)?["']?([\w.@/-]{1,200}(?::_\w+)?)["']?[ \t]*[=:][ \t]*(?:"((?:\\.|[^"\\])*)"|'([^']*)'|`([^`]*)`|(.*))/gm;

/** Programs disagree on where such a value ends and what its escapes mean, so each reading of it counts. */
const assignmentsIn = (text: string): Setting[] =>
  [...text.matchAll(ASSIGNMENT)].flatMap(([, name = "", double, single, back, bare = ""]) => {
    const unescaped = double?.replace(/\\(.)/g, (_, sign) => (sign === "n" ? "\n" : sign));
    const readings = [double, unescaped, single, back, bare.replace(/\s+#.*/, ""), bare.replace(/#.*/, "")];
    return readings.flatMap((value): Setting[] => (value ? [[name, value.trim()]] : []));
  });

/** The strings in a parsed document, each under its nearest key. */
function settingsIn(value: unknown, name: string, seen = new Set<unknown>()): Setting[] {
  if (typeof value === "string") return [[name, value.trim()], ...(/^\w+=/.test(value) ? assignmentsIn(value) : [])];
  if (!value || typeof value !== "object" || seen.has(value)) return [];
  seen.add(value);
  return Object.entries(value).flatMap(([key, each]) => {
    const isOneOfMany = Array.isArray(value) || /(secret|token|password|api_?key)s$/i.test(name);
    return settingsIn(each, isOneOfMany ? name : key, seen);
  });
}

function settingsOf(path: string, text: string): Setting[] {
  if (/^\s*(\{|\[\s*[{"])|^\s*\/\/ /.test(text)) return [...settingsIn(parse(text), ""), ...assignmentsIn(text)];
  if (!/\.ya?ml(\.\w+)?$/i.test(path)) return assignmentsIn(text);
  const parsed = orNothing(() => settingsIn(loadAll(text, undefined, { schema: FAILSAFE_SCHEMA, json: true }), ""));
  // What does not parse is a template, or a file with tags of its own.
  return parsed ?? assignmentsIn(text);
}

/** What stands where a password would, on a developer's machine. Masking it would hide an everyday word. */
const STAND_IN =
  /^(development|production|staging|localhost|postgres(ql)?|password|changeme|disabled|undefined|required|optional|placeholder|\$\{?\w+\}?|<.*>)$/i;
const PATH = /^(\.{1,2}|~)\/|^[\w./-]*\/[\w.-]*\.[a-z]\w{1,4}$/;
/** These say something about a secret, or name something that is public. */
const ABOUT =
  /_(ID|SHA\d*|COMMIT|VERSION|TTL|EXPIR\w*|LIFETIME|TYPE|HEADER|PREFIX|LENGTH|ALGORITHM|ISSUER|AUDIENCE|HOST|USER(NAME)?)$/i;
const MOST_UNNAMED = 100;

const wordsOf = (name: string) =>
  name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/[^a-z\d]+/gi, "_")
    .replace(/(secret|token|password|key)s(?=_|$)/gi, "$1");

const looksRandom = (value: string) =>
  (value.match(/[A-Za-z\d]{20,}/g) ?? []).some((run) => /\d\D+\d/.test(run)) && !/\s/.test(value);

function isNamedSecret(name: string, value: string): boolean {
  if (!hasSecretName(name)) return false;
  // Without a word such as `api`, a key is as often a column's or a cache's.
  const isAnyKey = !hasSecretName(
    name.replace(/(?<!(api|secret|private|access|master|encryption|signing)_?)key/gi, ""),
  );
  return !isAnyKey || !/^[a-z_.: -]+$/i.test(value);
}

/** A URL is no secret, but may hold some. */
function secretsInUrl({ password, pathname, searchParams }: URL, name: string): string[] {
  const decoded = new URLSearchParams(`p=${password.replaceAll("+", "%2B")}`).get("p") ?? "";
  return [
    ...[password, decoded],
    ...[...searchParams].flatMap(([key, value]) => (hasSecretName(wordsOf(key)) || looksRandom(value) ? value : [])),
    ...(/hook/i.test(name) ? pathname.split("/").filter((part) => part.length >= 16) : []),
  ];
}

/** The values in a file of settings that are secret, by their name or by their look. A file of one word is one value. */
export function secretsInFile(path: string, saved: string): string[] {
  if (saved.includes("\0")) return [];
  const text = saved.replace(/\r\n?/g, "\n").trim();
  const isOneWord = /^[^\s=:{["]+=*$/.test(text) && !/^[A-Z_]+=$/.test(text);
  const isToken = isOneWord && /^(?=.*\d)(?=.*[a-z])(?!.*\d\.\d).{12,}/i.test(text);
  const settings: Setting[] = isOneWord ? [[isToken ? "token" : path, text]] : settingsOf(path, text);
  const named: string[] = [];
  const unnamed: string[] = [];
  for (const [key, value] of [...settings, ...(/^\w+:\/\/\S+$/.test(text) ? [[path, text] as const] : [])]) {
    const name = wordsOf(key);
    const url = value.includes("://") && URL.parse(value.replace(/^jdbc:/, ""));
    if (url) named.push(...secretsInUrl(url, name));
    else if (ABOUT.test(`_${name}`) || PATH.test(value)) continue;
    else if (isNamedSecret(name, value)) named.push(value);
    else if (looksRandom(value)) unnamed.push(value);
  }
  // A log is masked line by line, where a private key is no longer known by its first.
  const keyLines = /PRIVATE KEY-----/.test(text) ? (text.match(/(?<=^|\\n)[ \t]*[\w+/=]{16,}(?=$|\\n)/gm) ?? []) : [];
  const lines = named.flatMap((value) => (value.includes("\n") ? value.split("\n").filter(looksRandom) : []));
  // A file with more of them is a list of hashes.
  const all = [...named, ...lines, ...keyLines, ...(new Set(unnamed).size > MOST_UNNAMED ? [] : unnamed)];
  return all.map((value) => value.trim()).filter((value) => !STAND_IN.test(value));
}
