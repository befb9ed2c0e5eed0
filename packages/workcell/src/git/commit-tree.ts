import { randomUUID } from "node:crypto";
import { unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { isObjectId } from "./object-id.js";
import { noteTreeOf, readObject } from "./objects.js";
import type { Repository } from "./repository.js";

const [NAME, EMAIL] = ["flywheel", "flywheel@localhost"];

/** Who makes a commit and when, as `git var` gives them. One that is missing is flywheel. */
export interface Stamps {
  readonly author?: string;
  readonly committer?: string;
}

/** A commit to make from a tree that is already in the repository. */
export interface NewCommit {
  readonly tree: string;
  readonly parent?: string | readonly string[];
  readonly message: string;
  readonly sign?: boolean;
  readonly by?: Stamps;
}

/** Makes a commit, moving no ref. */
export async function commitTree(
  repo: Repository,
  { tree, parent, message, sign, by = {} }: NewCommit,
): Promise<string> {
  const input = `${message.trimEnd()}\n`;
  // Only git has the bytes of a name that is not UTF-8.
  const isPlain = !sign && !`${by.author}${by.committer}`.includes("\uFFFD");
  if (isPlain && typeof parent === "string" && (await isA(repo, "tree", tree)) && (await isA(repo, "commit", parent))) {
    const stamp = `${NAME} <${EMAIL}> ${Math.floor(Date.now() / 1000)} +0000`;
    const { author = stamp, committer = stamp } = by;
    const id = await store(
      repo,
      `tree ${tree}\nparent ${parent}\nauthor ${author}\ncommitter ${committer}\n\n${input}`,
    );
    noteTreeOf(repo, id, tree);
    return id;
  }
  const parents = [parent || []].flat().flatMap((each) => ["-p", each]);
  const args = ["commit-tree", sign ? "--gpg-sign" : "--no-gpg-sign", ...parents, tree];
  const env = {
    ...(!by.author && { GIT_AUTHOR_NAME: NAME, GIT_AUTHOR_EMAIL: EMAIL }),
    ...(!by.committer && { GIT_COMMITTER_NAME: NAME, GIT_COMMITTER_EMAIL: EMAIL }),
  };
  return repo.git(args, { input, env });
}

/** Git stores a commit's text unchecked, and a missing tree or parent would break the user's `git gc`. */
const isA = async (repo: Repository, type: "commit" | "tree", id: string) =>
  isObjectId(id) && (await readObject(repo, `${id}^{${type}}`, 0))?.id === id;

/** The git that stands by to store objects takes them only as files. */
async function store(repo: Repository, text: string): Promise<string> {
  const path = resolve(tmpdir(), `flywheel-commit-${randomUUID()}`);
  writeFileSync(path, text, { flag: "wx", mode: 0o600 });
  try {
    return (await repo.standby.commits((ask) => ask(`${path}\n`))).line;
  } finally {
    unlinkSync(path);
  }
}
