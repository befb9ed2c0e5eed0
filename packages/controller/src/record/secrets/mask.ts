import type { Environment } from "@flywheel-factory/workcell";

const MASK = "[masked]";
/** A shorter value, such as `true` or a port, would mask ordinary words. */
const SHORTEST = 8;
const SECRET_NAME =
  /(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASS|CREDENTIALS?|PAT)(_|$)|(PASSWORD|TOKEN|SECRET|_AUTH|_PWD|_DSN|WEBHOOK(_URL)?)$/i;
/** These name where a secret is, or which one, and are none themselves. */
const POINTER_NAME = /(?<!WEBHOOK)_(FILE|PATH|DIR|URL|NAME)$|^GIT_CONFIG_KEY_/i;

/** A private key, a password in a URL, and the keys of model vendors, GitHub, GitLab, npm, Slack, Stripe, AWS and Google. */
const KNOWN_FORMATS = new RegExp(
  [
    /-----BEGIN [A-Z ]*PRIVATE KEY-----[\w+/=\s:,\\]*(-----END [A-Z ]*PRIVATE KEY-----)?/,
    /(?<=:\/\/[^\s/:@]{0,100}:)[^\s/@]{1,200}(?=@)/,
    /(?<![\w-])(sk-|xai-|gsk_|hf_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_live_|AIza)(?=[\w-]{0,200}[A-Z\d])[\w-]{20,}/,
    /\bnpm_[A-Za-z\d]{36}\b|\b(AKIA|ASIA)[A-Z\d]{16}\b/,
    /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

export const hasSecretName = (name: string): boolean => SECRET_NAME.test(name) && !POINTER_NAME.test(name);

/** Whether a variable looks like a secret, by its name or by its value. A switch such as `SKIP_AUTH=1` is none. */
export const isSecretVariable = (name: string, value: string): boolean =>
  (hasSecretName(name) && !/^(true|false|yes|no|on|off|0|1)$/i.test(value)) || value.search(KNOWN_FORMATS) >= 0;

/** Gives a text without its secrets. */
export type Mask = (text: string) => string;

/**
 * Masks keys of known formats, the values of the environment's secret variables, and all that `findMore` has ever
 * given. That is asked once in a turn of the event loop, since a log is masked line by line.
 */
export function maskOf(env: Environment, findMore: () => readonly string[]): Mask {
  let values: string[] | undefined;
  let isCurrent = false;
  function learn(): string[] {
    const known = values ?? [];
    const variables = values ? [] : Object.entries(env).filter(([name]) => hasSecretName(name));
    const found = [...variables.map(([, value = ""]) => value.trim()), ...findMore()]
      .filter((value) => value.length >= SHORTEST)
      .flatMap((value) => [value, JSON.stringify(value).slice(1, -1)]);
    return found.length > 0 ? [...new Set([...known, ...found])].sort((a, b) => b.length - a.length) : known;
  }
  return (text) => {
    if (text.length === 0) return text;
    if (!values || !isCurrent) {
      [values, isCurrent] = [learn(), true];
      setImmediate(() => {
        isCurrent = false;
      }).unref();
    }
    return values.reduce((rest, value) => rest.replaceAll(value, MASK), text).replace(KNOWN_FORMATS, MASK);
  };
}

/** The fields that hold prose or output. A gate's command or a path must stay as it is, since it is run or matched. */
const PROSE = new Set([
  ...["approach", "claim", "leverage", "ideal", "tradeoff", "observed", "ask"],
  ...["note", "reason", "fix", "title", "commands", "new", "summary", "contract", "evidence", "issues"],
]);

/** An event with its prose masked. */
export function masked<T>(value: T, mask: Mask, isProse = false): T {
  if (typeof value === "string") return isProse ? (mask(value) as T) : value;
  if (Array.isArray(value)) return value.map((item) => masked(item, mask, isProse)) as T;
  if (!value || typeof value !== "object") return value;
  const fields = Object.entries(value).map(([key, field]) => [
    key,
    key === "state" || key === "header" ? field : masked(field, mask, isProse || PROSE.has(key)),
  ]);
  return Object.fromEntries(fields);
}
