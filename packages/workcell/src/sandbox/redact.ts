const SECRET_KEY =
  /_auth|auth_?ident|token|passw(or)?d|passphrase|secret|extraheader|api[-_.]?key|signing\.?key\s*=\s*-/i;
const SETTING = /^(?!\s*[[<])(?:\s*\/\/[^=\n]*=|[^=:\n]*[=:]|.*\bpassword\s)/;

/**
 * A tool's settings without its logins, in whichever of the usual formats. Mirrors and all else stay. A value that only
 * names a variable is no secret.
 */
export const withoutSecrets = (text: string): string =>
  text
    .split("\n")
    .filter((line) => !SECRET_KEY.test(SETTING.exec(line)?.[0] ?? "") || /[=:]\s*["']?\$\{[^}]+\}["']?\s*$/.test(line))
    .join("\n")
    .replace(/\b(https?:\/\/)[^\s/@"'<]+@/g, "$1")
    .replace(/\b(token|password)(\s*=\s*)"(?!\$)[^"\n]*"/gi, '$1$2""')
    .replace(/<(password|passphrase|master)>(?!\$\{)[^<]*</g, "<$1><")
    .replace(/(<name>[^<]*(?:token|authorization)<\/name>\s*<value>)[^<]*/gi, "$1");
