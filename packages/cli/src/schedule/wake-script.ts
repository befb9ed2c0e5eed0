import { homedir } from "node:os";
import { delimiter, dirname, isAbsolute } from "node:path";
import { stateHome } from "@flywheel-factory/controller";
import { join, quote } from "shlex";
import type { Place } from "./place.js";

/** What a schedule was installed with. */
export interface Wake {
  readonly everyMs: number;
  readonly drive: boolean;
  readonly node: string;
  readonly cli: string;
  readonly keysFile?: string;
}

const LOG_BYTES = 1_000_000;
/** Frequent wakes would otherwise fill the ledger with signs of life. */
const LEAST_HEALTH_MS = 5 * 60_000;

/** These say where things are. None can hold a secret. */
const CARRIED = `XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME LANG LC_ALL GIT_CONFIG_GLOBAL GIT_CONFIG_NOSYSTEM
  CLAUDE_CONFIG_DIR CODEX_HOME OPENCODE_CONFIG OPENCODE_CONFIG_DIR PI_CODING_AGENT_DIR PI_CODING_AGENT_SESSION_DIR`.split(
  /\s+/,
);

function exported(node: string, env: NodeJS.ProcessEnv): string[] {
  const folders = new Set([...(env.PATH ?? "").split(delimiter).filter(isAbsolute), dirname(node)]);
  return Object.entries({
    PATH: [...folders].join(delimiter),
    HOME: homedir(),
    XDG_STATE_HOME: dirname(stateHome(env)),
    ...Object.fromEntries(CARRIED.map((name) => [name, env[name]])),
  }).flatMap(([name, value]) => (value ? `export ${name}=${quote(value)}` : []));
}

/**
 * What the scheduler runs. It takes no lock, because a controller that finds another at work ends at once.
 * The log is emptied in place, because an earlier wake may still be appending to it.
 */
export function wakeScript({ layout, log, lastExit }: Place, wake: Wake, env: NodeJS.ProcessEnv): string {
  const node = [wake.node, ...(wake.keysFile ? [`--env-file=${wake.keysFile}`] : [])];
  const health = ["--health-every", `${Math.max(wake.everyMs, LEAST_HEALTH_MS)}ms`];
  const round = ["controller", "--once", ...health, ...(wake.drive ? ["--drive"] : [])];
  return `# Written by flywheel schedule install, which replaces it.
${exported(wake.node, env).join("\n")}
log=${quote(log)}
cd ${quote(layout.root)} || exit
exec </dev/null >>"$log" 2>&1
if [ $(($(command -p wc -c <"$log"))) -gt ${LOG_BYTES} ]; then
  command -p tail -c ${LOG_BYTES} "$log" >"$log.1"
  : >"$log"
fi
command -p date -u '+woke at %Y-%m-%dT%H:%M:%SZ'
${join([...node, wake.cli, ...round])}
code=$?
echo $code >${quote(lastExit)}
exit $code
`;
}
