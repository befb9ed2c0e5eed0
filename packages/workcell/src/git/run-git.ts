import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { WorkcellError } from "../error.js";
import type { Lock } from "../locks.js";
import { exitStatus, toExit } from "../processes/exit.js";
import { NOT_STARTED } from "../processes/kept-shell.js";
import { openKeptShells } from "../processes/kept-shells.js";
import type { Environment } from "../processes/process-tree.js";
import { holdUntil, sharing } from "../processes/sharing.js";

/** How to run one git command. */
export interface GitOptions {
  readonly cwd?: string;
  readonly input?: string | Uint8Array;
  /** Added to this process's environment. */
  readonly env?: Readonly<Record<string, string>>;
  /** Settings for this command alone. */
  readonly config?: Readonly<Record<string, string>>;
  /** Locks that git inherits: it outlives a killed caller, and the next holder must not start before it ends. */
  readonly holds?: readonly Lock[];
  /** For a command that waits on the network. */
  readonly timeoutMs?: number;
  /** Of stdout. `latin1` keeps every byte. */
  readonly encoding?: "utf8" | "latin1";
}

/** What a git command printed, untrimmed, and its exit status. */
export interface GitResult {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

type Invocation = GitOptions & { readonly cwd: string };

/** What git exports to hooks and aliases. Inherited, it would aim a command at another repository or index. */
const REPOSITORY_VARIABLE =
  /^GIT_(DIR|WORK_TREE|IMPLICIT_WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|QUARANTINE_PATH|NAMESPACE|PREFIX|INTERNAL_SUPER_PREFIX|CONFIG|GRAFT_FILE|SHALLOW_FILE|\w+_PATHSPECS)$/;

const ENV = { GIT_LITERAL_PATHSPECS: "1", GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0", LC_ALL: "C" };

const CONFIG = {
  "core.hooksPath": "/dev/null",
  "core.fsmonitor": "false",
  "core.safecrlf": "false",
  // Every deletion of a ref takes this one lock, and many units can end together.
  "core.packedRefsTimeout": "10000",
  "i18n.commitEncoding": "UTF-8",
  "submodule.recurse": "false",
};

/** Settings under which every file is there and is really looked at, whatever the user has set for their own checkout. */
export const EVERY_FILE = { "core.sparseCheckout": "false", "core.ignoreStat": "false", "core.splitIndex": "false" };

export const withoutRepositoryVariables = (env: Environment): Record<string, string | undefined> =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLE.test(name)));

const withSettings = (args: readonly string[], { config }: GitOptions) => [
  ...Object.entries({ ...CONFIG, ...config }).flatMap(([key, value]) => ["-c", `${key}=${value}`]),
  ...args,
];

/** Starts git in its own process group, so that a signal to ours lets it finish instead of leaving a lock file. */
export function spawnGit(args: readonly string[], options: Invocation) {
  const { cwd, env, holds = [] } = options;
  const child = spawn("git", withSettings(args, options), {
    cwd,
    env: { ...withoutRepositoryVariables(process.env), ...ENV, ...env },
    stdio: ["pipe", "pipe", "pipe", ...holds.map((lock) => lock.fd)],
    detached: true,
    timeout: options.timeoutMs,
  }) as ChildProcessWithoutNullStreams;
  const ended = new Promise<Omit<GitResult, "stdout">>((resolve, reject) => {
    const stderr: Buffer[] = [];
    child.once("error", (error) => reject(startFailure(error, cwd)));
    child.stdin.on("error", () => {});
    child.stderr.on("data", (chunk) => stderr.push(chunk));
    child.once("close", (code, signal) =>
      resolve({ code: exitStatus(toExit(code, signal)), stderr: Buffer.concat(stderr).toString() }),
    );
  });
  holdUntil(holds, ended);
  return { child, ended };
}

/** Starts git, and collects what it prints. */
export function startGit(args: readonly string[], options: Invocation) {
  const { child, ended } = spawnGit(args, options);
  const stdout: Buffer[] = [];
  child.stdout?.on("data", (chunk) => stdout.push(chunk));
  const result = ended.then((end): GitResult => ({ ...end, stdout: Buffer.concat(stdout).toString(options.encoding) }));
  return { child, result };
}

export async function runGit(args: readonly string[], options: Invocation): Promise<GitResult> {
  const { child, result } = startGit(args, options);
  child.stdin.end(options.input);
  return result;
}

const unlocked = openKeptShells();

/** Some shells read their commands a byte at a time. */
const LONGEST_ERRAND = 16 * 1024;

/** As `runGit`, but through a shell that is at hand, unless the command needs what only a start of its own can give. */
export async function sendGit(args: readonly string[], options: Invocation): Promise<GitResult> {
  const { cwd, input, holds = [], timeoutMs, encoding } = options;
  const [lock, ...others] = holds;
  const shells = lock ? sharing.get(lock)?.shells : unlocked;
  const [argv, env] = [["git", ...withSettings(args, options)], { ...ENV, ...options.env }];
  if (!shells || others.length > 0 || timeoutMs || typeof input === "object") return runGit(args, options);
  const words = [...argv, ...Object.values(env), cwd, input].join("");
  if (words.length > LONGEST_ERRAND || words.includes("\0")) return runGit(args, options);

  const running = shells({ argv, cwd, env, input }, withoutRepositoryVariables(process.env));
  holdUntil(holds, running);
  const result = await running;
  if (!result) throw startFailure(new Error("its shell has died"), cwd);
  if (result.code === NOT_STARTED) throw startFailure(Object.assign(new Error(), { code: "ENOENT" }), cwd);
  return { code: result.code, stdout: result.stdout.toString(encoding), stderr: result.stderr.toString() };
}

/** The error for a git command that failed. */
export function gitFailure(command: string, { code, stderr }: GitResult): WorkcellError {
  const lockFile = /Unable to create '(.*\.lock)': File exists/.exec(stderr)?.[1];
  if (lockFile) {
    const fix = `wait for the other git command to end; if none is running, delete ${lockFile}`;
    return new WorkcellError("busy", `git ${command} found ${lockFile} in its way`, fix);
  }
  const [, branch, wanted] = /'refs\/heads\/(\S+)' exists; cannot create 'refs\/heads\/(\S+)'/.exec(stderr) ?? [];
  if (branch) {
    const fix = `rename it: git branch -m ${branch} NEW-NAME`;
    return new WorkcellError("git", `git cannot make the branch ${wanted} while a branch is named ${branch}`, fix);
  }
  const cause = stderr.trim() || `exit status ${code}`;
  return new WorkcellError("git", `git ${command} failed: ${cause}`, "put right what git reports, then try again");
}

function startFailure(error: NodeJS.ErrnoException, cwd: string): WorkcellError {
  if (!existsSync(cwd)) return new WorkcellError("no-repository", `there is no folder ${cwd}`, "check the path");
  return error.code === "ENOENT"
    ? new WorkcellError("git", "git is not installed, or not on PATH", "install git 2.38 or later")
    : new WorkcellError("git", `git could not start in ${cwd}: ${error.message}`, "check that `git status` runs there");
}

/** The items of git's `-z` output. */
export const splitNul = (output: string): string[] => output.split("\0").slice(0, -1);

/** Items as git's `-z` input. */
export const joinNul = (items: readonly string[]): string => items.map((item) => `${item}\0`).join("");
