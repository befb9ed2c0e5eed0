import { isObjectId } from "./object-id.js";
import { remembering } from "./remember.js";
import type { Repository } from "./repository.js";

/** An object of the repository. */
export interface GitObject {
  readonly id: string;
  readonly size: number;
  /** Undefined if it is larger than was asked for. */
  readonly content: Buffer | undefined;
}

function headerOf(line: string) {
  const [, id, size] = /^([0-9a-f]+) \w+ (\d+)$/.exec(line) ?? [];
  return id ? { id, size: Number(size) } : undefined;
}

/** Reads an object without starting a process. `name` is one line, such as `ID^{tree}`, as the main checkout means it. */
export function readObject(repo: Repository, name: string, maxBytes = Infinity): Promise<GitObject | undefined> {
  return repo.standby.objects(async (ask) => {
    if (maxBytes < Infinity) {
      const found = headerOf((await ask(`info ${name}\n`)).line);
      if (!found || found.size > maxBytes) return found && { ...found, content: undefined };
    }
    const { line, body } = await ask(`contents ${name}\n`, (first) => (headerOf(first)?.size ?? -1) + 1);
    const found = headerOf(line);
    return found && { ...found, content: body.subarray(0, found.size) };
  });
}

const rememberTree = remembering<string>();

/** Saves asking git for the tree of a commit that we have just made. */
export const noteTreeOf = (repo: Repository, commit: string, tree: string): void =>
  void rememberTree(repo, [commit], async () => tree);

/** The id of a commit's tree. */
export const treeOf = (repo: Repository, commit: string): Promise<string> =>
  rememberTree(repo, [commit], async () => {
    const tree = isObjectId(commit) ? await readObject(repo, `${commit}^{tree}`, 0) : undefined;
    return tree?.id ?? repo.git(["rev-parse", "--verify", "--end-of-options", `${commit}^{tree}`]);
  });
