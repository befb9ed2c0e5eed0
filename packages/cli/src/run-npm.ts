import { execa } from "execa";
import { trouble } from "./fail.js";

interface NpmRun {
  /** What it is for, to follow "npm could not". */
  readonly aim: string;
  readonly cwd: string;
  readonly signal?: AbortSignal;
  /** What to answer when the registry has no such package. */
  readonly absent?: string;
}

const QUIET = ["--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"];

/** Runs the user's own npm, which knows their registries, tokens and proxies, and returns its stdout. */
export async function runNpm(args: readonly string[], { aim, cwd, signal, absent }: NpmRun): Promise<string> {
  const npm = await execa("npm", [...QUIET, ...args], { cwd, stdin: "ignore", reject: false, cancelSignal: signal });
  signal?.throwIfAborted();
  if (npm.code === "ENOENT") throw trouble("npm", "npm is not on PATH", "install npm, which comes with Node");
  if (!npm.failed) return npm.stdout;
  if (absent !== undefined && /\bcode E404\b/.test(npm.stderr)) return absent;
  const said = npm.stderr
    .replace(/^npm (error|ERR!) ?/gm, "")
    .split("\n")
    .filter((line) => line.trim());
  const fix = "put right what npm reports, then try again";
  throw trouble("npm", `npm could not ${aim}: ${said.slice(0, 6).join("; ")}`, fix);
}
