import { cellEnvironment, type Environment } from "@flywheel-factory/workcell";
import type { GateRun } from "../gate.js";

/** What no command works without, and what the factory itself sets. */
const ALWAYS = ["PATH", "HOME", "FLYWHEEL_*", "pnpm_config_*", ...Object.keys(cellEnvironment({}))];

/** What differs from one shell, terminal or run to the next, and says nothing of what is measured. */
const VOLATILE = `_ PWD OLDPWD SHLVL PORT TMPDIR TMP TEMP COLUMNS LINES WINDOWID STY TMUX* SSH_* TERM_* ITERM_* KITTY_*
  VSCODE_* XDG_SESSION_* SECURITYSESSIONID INVOCATION_ID JOURNAL_STREAM FLYWHEEL_SESSION FLYWHEEL_SLOT
  FLYWHEEL_TREE_*`.split(/\s+/);

const isAmong = (name: string, patterns: readonly string[]) =>
  patterns.some((pattern) => (pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern));

type Source = Pick<GateRun, "env" | "envAllow">;

/**
 * A failure is laid to the work or the machine by what bash, the system's tools and libc say, so they must say it in
 * English. `LANGUAGE` changes only that. The other variables also decide how the project's code formats and sorts.
 */
function inEnglish(env: Environment): Environment {
  const language = env.LANGUAGE || env.LC_ALL || env.LC_MESSAGES || env.LANG || "C";
  return /^(C|POSIX|en)([_.@][^:]*)?$/.test(language) ? env : { ...env, LANGUAGE: "en" };
}

/** The variables that a gate inherits. */
export function inherited({ env, envAllow }: Source): Environment {
  if (!envAllow) return inEnglish(env);
  return inEnglish(Object.fromEntries(Object.entries(env).filter(([name]) => isAmong(name, [...ALWAYS, ...envAllow]))));
}

/** The variables that a gate's result may depend on, sorted by name. */
export const steadyVariables = (run: Source): [string, string | undefined][] =>
  Object.entries(inherited(run))
    .filter(([name, value]) => value !== undefined && !isAmong(name, VOLATILE))
    .sort(([a], [b]) => (a < b ? -1 : 1));
