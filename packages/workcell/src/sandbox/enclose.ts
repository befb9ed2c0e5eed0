import { mkdtempSync, readdirSync, readlinkSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { bubblewrap } from "./bubblewrap.js";
import { canWrite, grantsOf, type Sandbox, seenAt } from "./sandbox.js";
import { seatbelt } from "./seatbelt.js";

/** What runs inside may call this program again, by a link that does not say where it lives. */
const OURSELVES = [process.execPath, import.meta.url];

/** A command line, with its environment. */
export interface Invocation {
  readonly argv: readonly string[];
  readonly env: Readonly<Record<string, string | undefined>>;
  /** None of its processes can outlive its process group, even one that has left it. */
  readonly isContained?: boolean;
  /** To call once its processes are gone. */
  tidy?(): Promise<void>;
}

/** Where the links lead in those folders of PATH that are under /tmp. */
function linkedTools({ PATH = "" }: Invocation["env"]): string[] {
  const folders = PATH.split(delimiter).filter((folder) => folder.startsWith("/tmp/"));
  return folders.flatMap((folder) => {
    try {
      const links = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isSymbolicLink());
      return links.map(({ name }) => resolve(folder, readlinkSync(join(folder, name))));
    } catch {
      return [];
    }
  });
}

/** The same invocation inside the sandbox. A `TMPDIR` that it could not write to is replaced by a private one. */
export function enclose({ argv, env }: Invocation, cwd: string, sandbox: Sandbox): Invocation {
  const grants = grantsOf(sandbox, cwd);
  const given = env.TMPDIR && canWrite(grants, env.TMPDIR) ? env.TMPDIR : undefined;
  if (process.platform !== "darwin") {
    const mentions = [
      ...argv,
      ...Object.values(env).map(String),
      cwd,
      ...sandbox.writable,
      ...(sandbox.standIns ?? []).map(({ at }) => at),
      ...OURSELVES,
      ...linkedTools(env),
    ];
    return {
      argv: [...bubblewrap(grants, mentions, sandbox.standIns, seenAt(cwd, sandbox)), ...argv],
      isContained: true,
      env: { ...env, TMPDIR: given ?? "/tmp" },
    };
  }
  const TMPDIR = given ?? mkdtempSync(join(tmpdir(), "flywheel-"));
  return {
    argv: [...seatbelt(grantsOf({ ...sandbox, writable: [...sandbox.writable, TMPDIR] }, cwd)), ...argv],
    env: { ...env, TMPDIR },
    tidy: given ? undefined : () => rm(TMPDIR, { recursive: true, force: true }).catch(() => undefined),
  };
}
