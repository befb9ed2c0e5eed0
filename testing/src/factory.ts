import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa, execaSync } from "execa";
import { onTestFinished } from "vitest";
import { createRepo, type TestRepo } from "./repo.js";
import { sandboxVariables } from "./sandbox.js";

/** The built CLI. */
export const CLI = fileURLToPath(new URL("../../packages/cli/bin/run.js", import.meta.url));

/** By path: were it a dependency, turbo would rebuild every package whenever the controller changed. */
const CONTROLLER = fileURLToPath(new URL("../../packages/controller/dist/index.js", import.meta.url));
type Controller = typeof import("../../packages/controller/src/index.js");

type Variables = Readonly<Record<string, string>>;

/**
 * An environment with nothing of this machine's in it. Its PATH has node, git and the system's tools, and so no
 * agent CLI of the user's.
 */
export function bareEnvironment(outside: string): Record<string, string> {
  const bin = join(outside, "bin");
  const home = join(outside, "home");
  for (const folder of [bin, home]) mkdirSync(folder, { recursive: true });
  for (const name of TOOLS) {
    const path = name === "node" ? process.execPath : locate(name);
    if (path) symlinkSync(path, join(bin, name));
  }
  // Java takes its home from the account, whatever HOME says.
  const java = { MAVEN_OPTS: `-Duser.home=${home}`, JAVA_OPTS: `-Duser.home=${home}` };
  return { ...java, PATH: bin, HOME: home, GIT_CONFIG_NOSYSTEM: "1", NO_COLOR: "1", ...sandboxVariables() };
}

const TOOLS =
  `node npm git sh bash env cat cp cut chmod date dd diff echo false find grep head id kill ln ls mkdir mktemp mv
  printf ps readlink rm sed seq setsid sleep sort tail tee test touch tr true uname wc xargs yes dirname basename awk bwrap`.split(
    /\s+/,
  );

const located = new Map<string, string>();
function locate(name: string): string | undefined {
  if (located.size === 0) {
    const { stdout } = execaSync("bash", ["-c", 'type -P "$@"', "bash", ...TOOLS], { reject: false });
    for (const path of stdout.split("\n")) located.set(path.slice(path.lastIndexOf("/") + 1), path);
  }
  return located.get(name);
}

/** A brief that lints clean, unless `header` says otherwise. */
export function brief(title: string, header: Readonly<Record<string, string | readonly string[]>>): string {
  const lines = Object.entries({ needs: "none", ...header }).flatMap(([key, value]) =>
    [value].flat().map((each) => `${key}: ${each}`),
  );
  return `${lines.join("\n")}\n\n# TASK: ${title}\n\nDo what the title says.\n\n## Checks\nThe gates pass.\n`;
}

/** Runs the built CLI in a repository, with an environment of its own. */
export function cliIn(repo: TestRepo, extra: Variables = {}) {
  const env = { ...bareEnvironment(repo.outside), ...extra };
  const start = (args: readonly string[], options: { cwd?: string; env?: Variables; input?: string } = {}) => {
    const child = execa(process.execPath, [CLI, ...args], {
      cwd: options.cwd ?? repo.dir,
      env: { ...env, ...options.env },
      input: options.input ?? "",
      extendEnv: false,
      reject: false,
      all: true,
    });
    onTestFinished(() => void child.kill("SIGKILL"));
    return child;
  };
  const ledger = join(repo.dir, ".flywheel", "events.jsonl");
  const events = (kind?: string) =>
    readFileSync(ledger, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line) as { kind: string } & Record<string, unknown>)
      .filter((event) => kind === undefined || event.kind === kind);
  return {
    ...repo,
    env,
    ledger,
    start,
    flywheel: (...args: string[]) => start(args),
    /** The ledger's events, of one kind or of all. */
    events,
    /** The cell where a unit last ran, or a path in it. */
    cellOf(task: string, path = "") {
      const last = events("dispatched").findLast((event) => event.task === task);
      if (!last) throw new Error(`${task} has not run`);
      return join(String(last.workdir), path);
    },
    /** Writes `.flywheel/briefs/ID.txt`. By default the unit owns `ID.txt`, and its gate wants that file. */
    addBrief: (id: string, header: Parameters<typeof brief>[1] = {}) =>
      repo.write({
        [`.flywheel/briefs/${id}.txt`]: brief(`Build ${id}`, {
          owns: `${id}.txt (new)`,
          gate: `test -f ${id}.txt`,
          ...header,
        }),
      }),
  };
}

/** How a test's factory differs from the usual one. */
export interface FactorySetup {
  readonly files?: Variables;
  /** Of the repository's folder. */
  readonly name?: string;
  /** The worker's shell script. By default it writes `$FLYWHEEL_TASK.txt`. `$NOTES` is a writable folder outside. */
  readonly script?: string;
  readonly worker?: Readonly<Record<string, unknown>>;
  readonly config?: Readonly<Record<string, unknown>>;
  readonly env?: Variables;
}

/** A repository with one commit and a factory whose worker is a shell script. */
export async function createFactory(setup: FactorySetup = {}) {
  const { files = { "README.md": "# Test\n" }, script = 'echo done > "$FLYWHEEL_TASK.txt"' } = setup;
  const repo = createRepo(files, setup.name);
  const notes = join(repo.outside, "notes");
  mkdirSync(notes);
  const factory = cliIn(repo, { NOTES: notes, ...setup.env });
  const path = join(repo.outside, "worker.sh");
  writeFileSync(path, script);

  const { initFactory }: Controller = await import(CONTROLLER);
  await initFactory({ dir: repo.dir, env: factory.env, adapter: "command", ignore: true });
  const worker = { name: "default", adapter: "command", command: `bash '${path}'`, max_parallel: 4, ...setup.worker };
  const { writable = [], ...sandbox }: { writable?: string[] } = setup.config?.sandbox ?? {};
  const config = {
    version: 1,
    workers: [worker],
    ...setup.config,
    sandbox: { ...sandbox, writable: [notes, ...writable] },
  };
  repo.write({ ".flywheel/config.json": JSON.stringify(config, null, 2) });
  return { ...factory, notes };
}
