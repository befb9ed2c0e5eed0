import type { Repository } from "@flywheel-factory/workcell";
import { commitTree, gitFailure, splitNul, treeOf } from "@flywheel-factory/workcell/internal";

/** The change from `base` to `snapshot`, the commit to put it on, and how to describe it. */
export interface CandidateRequest {
  readonly base: string;
  readonly snapshot: string;
  readonly tip: string;
  /** Anyone's text. It becomes one line with no control characters. */
  readonly subject: string;
  readonly trailers?: Readonly<Record<string, string>>;
  /** The commit is for no branch, so it needs neither the user's name nor their signature. */
  readonly draft?: boolean;
  /** By default the user's `commit.gpgsign`. */
  readonly sign?: boolean;
  /** Given a conflict's commit and paths, returns a tree in which it is settled, if that takes no judgment. */
  settle?(conflict: {
    readonly commit: string;
    readonly paths: readonly string[];
    readonly tip: string;
  }): Promise<string | undefined>;
}

/** A commit whose parent is the tip. A conflict's commit holds the merged files with their markers. */
export type Candidate =
  | { readonly kind: "clean"; readonly commit: string }
  | { readonly kind: "empty" }
  | { readonly kind: "conflict"; readonly commit: string; readonly paths: string[] };

/** Applies a change to a tip as one commit, without a checkout and without moving a ref. */
export async function buildCandidate(repo: Repository, request: CandidateRequest): Promise<Candidate> {
  const { base, snapshot, tip, trailers = {} } = request;
  const [baseTree, tipTree, snapshotTree] = await Promise.all([
    treeOf(repo, base),
    treeOf(repo, tip),
    treeOf(repo, snapshot),
  ]);
  let { tree, conflicts } =
    baseTree === tipTree ? { tree: snapshotTree } : await merge(repo, base, tipTree, snapshotTree);
  const subject = oneLine(request.subject) || "Untitled change";
  if (conflicts) {
    const commit = await commitTree(repo, { tree, parent: tip, message: `Unresolved merge: ${subject}` });
    const settled = await request.settle?.({ commit, paths: conflicts, tip });
    if (!settled) return { kind: "conflict", commit, paths: conflicts };
    tree = settled;
  }
  if (tree === tipTree) return { kind: "empty" };
  if (request.draft) return { kind: "clean", commit: await commitTree(repo, { tree, parent: tip, message: subject }) };
  const footer = Object.entries(trailers).map(([key, value]) => oneLine(`${key}: ${value}`));
  const message = [subject, "", ...footer].join("\n").trimEnd();
  return { kind: "clean", commit: await commitAsUser(repo, tree, [tip], message, request.sign) };
}

/** Git 2.38 cannot be told a merge base, so each side becomes a throwaway commit whose only parent is `base`. */
async function merge(repo: Repository, base: string, ours: string, theirs: string) {
  const sides = await Promise.all(
    [ours, theirs].map((tree) => commitTree(repo, { tree, parent: base, message: "Side" })),
  );
  const result = await repo.tryGit(["merge-tree", "--write-tree", "-z", "--name-only", "--no-messages", ...sides]);
  const [tree, ...paths] = splitNul(result.stdout);
  if (!tree || result.code > 1) throw gitFailure("merge-tree", result);
  return { tree, conflicts: result.code === 1 ? paths : undefined };
}

/** Unlike `git commit`, `commit-tree` does not read this setting. */
export const signsCommits = async (repo: Repository): Promise<boolean> =>
  (await repo.git(["config", "--type=bool", "--default=false", "commit.gpgsign"])) === "true";

/** Makes a commit with the user's name and signature, moving no ref. */
export async function commitAsUser(
  repo: Repository,
  tree: string,
  parents: readonly string[],
  message: string,
  signs?: boolean,
) {
  const sign = signs ?? (await signsCommits(repo));
  const result = await repo.tryGit(
    ["commit-tree", ...(sign ? ["--gpg-sign"] : []), ...parents.flatMap((each) => ["-p", each]), tree],
    {
      input: `${message}\n`,
      // Otherwise git makes up an address from the host's name.
      config: { "user.useConfigOnly": "true" },
    },
  );
  if (result.code === 0) return result.stdout.trimEnd();
  if (/identity unknown|empty ident name/.test(result.stderr))
    return commitTree(repo, { tree, parent: parents, message, sign });
  throw gitFailure("commit-tree", result);
}

const oneLine = (text: string) => text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim();
