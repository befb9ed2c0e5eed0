import { homedir } from "node:os";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Environment } from "@flywheel-factory/workcell";

/** The factory's own entries at a repository's root. A measured tree leaves them out. */
export const FACTORY_ENTRIES = [".flywheel", "flywheel.md"];

export const CHECKPOINTS = "refs/flywheel/checkpoints";
export const LEFTOVERS = "refs/flywheel/leftovers";
export const checkpointRef = (task: string, name: string) => `${CHECKPOINTS}/${task}/${name}`;
export const unitBranch = (task: string) => `fw/${task}`;

/** The user's folder for the cells of all factories. */
export const stateHome = ({ XDG_STATE_HOME: state = "", HOME = homedir() }: Environment): string =>
  join(isAbsolute(state) ? state : join(HOME, ".local", "state"), "flywheel");

/** Where everything lives under a repository's root. */
export function layoutOf(root: string) {
  const home = join(root, ".flywheel");
  return {
    root,
    home,
    config: join(home, "config.json"),
    ledger: join(home, "events.jsonl"),
    cache: join(home, "cache"),
    ignore: join(home, ".gitignore"),
    state: join(home, "state.json"),
    status: join(root, "flywheel.md"),
    briefs: join(home, "briefs"),
    hidden: join(home, "hidden"),
    /** The commands and the logs of hidden gates. */
    sealed: join(home, "sealed"),
    sample: join(home, "sample-brief.txt"),
    links: join(home, "worktrees"),
    prompt: (name: string) => join(home, "prompts", name),
    memory: (name: string) => join(home, "memory", name),
    learnings: join(home, "learnings.md"),
    outbox: (name: string) => join(home, "feedback", "outbox", name),
    review: (name: string) => join(home, "reviews", `${name}.md`),
    keptBrief: (sha256: string) => join(home, "runs", "briefs", `${sha256}.txt`),
    unfiled: (task: string) => join(home, "runs", "briefs", `${task}.unfiled`),
    run: (task: string, attempt: string, ending: string) => join(home, "runs", `${task}.${attempt}.${ending}`),
    evidence: (task: string, ...names: string[]) => join(home, "evidence", task, ...names),
    lease: (task: string) => join(home, "leases", task),
    lock: (name: string) => join(home, "locks", name),
    /** A file that the ledger names, if it is one of ours. A ledger may come from elsewhere, and must not have us print any other. */
    own(recorded: string): string | undefined {
      const path = resolve(root, recorded);
      return path.startsWith(`${home}${sep}`) ? path : undefined;
    },
    /** A path as the ledger records it: relative to the root if it is inside, so that the factory can move. */
    recorded(path: string): string {
      const inside = relative(root, path);
      return inside === ".." || inside.startsWith(`..${sep}`) || isAbsolute(inside) ? path : inside || ".";
    },
  };
}

export type Layout = ReturnType<typeof layoutOf>;
