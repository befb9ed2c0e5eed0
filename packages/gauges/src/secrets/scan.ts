import { createRequire } from "node:module";
import { posix } from "node:path";

/** A secret in a text. Its `value` is only for telling it from others, and is never shown. */
export interface Secret {
  /** Such as "GITHUB_TOKEN". */
  readonly kind: string;
  readonly line: number;
  readonly value: string;
}

interface Report {
  readonly message: string;
  readonly range: readonly [number, number];
}

/** As much of secretlint's contract with a rule as its scanners use. */
interface Rule {
  readonly meta: { readonly id: string };
  create(
    context: { createTranslator(): (id: string) => string; report(report: Report): void },
    options: object,
  ): { file(source: { content: string; filePath: string; ext: string }): unknown };
}

/** Vendors that secretlint's preset lacks. */
const MORE = {
  AWS_ACCESS_KEY: /\bAKIA[A-Z2-7]{16}\b/g,
  GITLAB_TOKEN: /\bglpat-[\w-]{20,}/g,
  GOOGLE_API_KEY: /\bAIza[\w-]{35}(?![\w-])/g,
  HUGGING_FACE_TOKEN: /\bhf_[A-Za-z\d]{34}\b/g,
  STRIPE_KEY: /\b[sr]k_live_[A-Za-z\d]{24,}/g,
};

let rules: readonly Rule[] | undefined;

/**
 * Its engine keeps a timing of every call for as long as the process lives, so the rules are run without it. That also
 * leaves out the one that obeys `secretlint-disable` comments.
 */
function loadRules(): readonly Rule[] {
  const preset: { rules: Rule[] } = createRequire(import.meta.url)("@secretlint/secretlint-rule-preset-recommend");
  return preset.rules.filter(({ meta }) => !meta.id.endsWith("filter-comments"));
}

const LOGIN = /:\/\/[^:/]*:(?<password>[^@]*)@(?<host>[^/:?"'\s]*)/;
const NOWHERE = /^[^.]*$|^127\.|(?:^|\.)(?:example(?:\.\w+)?|test|invalid|local|localhost)$/;

/** What a manual or a test shows in a secret's place has the form of one, and no more. */
function isMadeUp(value: string): boolean {
  const { password, host } = LOGIN.exec(value)?.groups ?? {};
  if (password !== undefined)
    return (
      NOWHERE.test(host ?? "") || password.length < 8 || !/\d/.test(password) || /^[$<{%]|pass|secret/i.test(password)
    );
  if (value.includes("PRIVATE KEY")) return false;
  const runs = value.match(/[A-Za-z\d]{10,}/g) ?? [];
  return /example|x{8}/i.test(value) || !runs.some((run) => new Set(run).size >= 8);
}

/** The keys, tokens and passwords of known forms in a file's text. */
export async function scan(path: string, content: string): Promise<Secret[]> {
  rules ??= loadRules();
  const reports: Report[] = Object.entries(MORE).flatMap(([message, pattern]) =>
    Array.from(content.matchAll(pattern), ({ 0: value, index }) => ({ message, range: [index, index + value.length] })),
  );
  const context = { createTranslator: () => (id: string) => id, report: (report: Report) => void reports.push(report) };
  // For a key store, one rule would open the path on the disk.
  const source = { content, filePath: path, ext: posix.extname(path).replace(".p12", "") };
  for (const rule of rules) await rule.create(context, {}).file(source);
  return reports
    .map(({ message, range: [from, to] }) => ({
      kind: message,
      line: content.slice(0, from).split("\n").length,
      value: content.slice(from, to).replace(/[^\S ]|\\[rn]/g, ""),
    }))
    .filter(({ value }) => !isMadeUp(value));
}
