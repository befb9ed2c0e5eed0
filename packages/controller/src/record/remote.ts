import { existsSync } from "node:fs";
import { isAncestor, type Repository } from "@flywheel-factory/workcell";
import { withGitOptions } from "@flywheel-factory/workcell/internal";
import { FactoryError, refused } from "../basics/error.js";
import { locateForWriting, type RecordContext, type RecordOptions, requireRecord } from "./context.js";
import { LEDGER_REF, mirroredBytes, readTip, withLedgerRef } from "./git-anchor.js";
import { requireOutside } from "./inside.js";
import { diverged, isUnused, offer, restoreFromRef, type Transfer, transferOf } from "./restore.js";

/** Which remote carries the ledger. */
export interface RemoteOptions extends RecordOptions {
  /** The name of a git remote. By default `origin`. */
  readonly remote?: string;
}

const ANSWER_TIMEOUT_MS = 30_000;

const theirsAt = (remote: string) => `refs/flywheel/remotes/${remote}/ledger`;

const divergedFrom = (remote: string) =>
  diverged(
    `the one on ${remote}`,
    `that one is kept at ${theirsAt(remote)}`,
    `to go on with that one: flywheel ledger backup PATH && git update-ref ${LEDGER_REF} ${theirsAt(remote)} && flywheel ledger restore`,
  );

export async function hasRemote(repo: Repository, remote: string): Promise<boolean> {
  return (await repo.git(["remote"])).split("\n").includes(remote);
}

/** Fetches the remote's ledger ref, if it has one. */
async function fetchTheirs(repo: Repository, remote: string) {
  if (!(await hasRemote(repo, remote))) {
    throw new FactoryError(
      "usage",
      `there is no remote named ${remote}`,
      "add one with git remote add, or use --remote",
    );
  }
  const asking = withGitOptions(repo, { timeoutMs: ANSWER_TIMEOUT_MS });
  if (!(await asking.git(["ls-remote", "--", remote, LEDGER_REF]))) return undefined;
  const flags = ["--quiet", "--no-tags", "--no-write-fetch-head"];
  await repo.git(["fetch", ...flags, "--", remote, `+${LEDGER_REF}:${theirsAt(remote)}`]);
  return readTip(repo, theirsAt(remote));
}

/** Prose is masked as it is recorded, but a gate's command must stay as it was written. */
async function requireNoSecret(repo: Repository, remote: string, from: string | undefined, to: string) {
  const { describeLeak, secretsInHistory } = await import("@flywheel-factory/gauges/internal");
  const [leak] = await secretsInHistory(repo, from, to);
  if (!leak) return;
  throw refused(
    "checks",
    `a secret is never pushed: in the ledger's commit ${leak.commit.slice(0, 12)}, ${leak.path} ${describeLeak(leak)}`,
    `a record cannot be taken out, so revoke the secret, then: git push ${remote} ${LEDGER_REF}`,
  );
}

/** Sends the ledger's ref to a remote that has none, or an earlier part of it. */
export async function pushLedger({ remote = "origin", ...options }: RemoteOptions): Promise<Transfer> {
  const context = await requireRecord(options);
  requireOutside(context);
  const { repo, ledger } = context;
  await ledger.mirror();
  const theirs = await fetchTheirs(repo, remote);
  const ours = await readTip(repo, LEDGER_REF);
  const records = ours?.seq ?? 0;
  if (theirs && !ledger.holds(theirs)) {
    const isBehind = ours && (await isAncestor(repo, ours.commit, theirs.commit).catch(() => false));
    if (!isBehind) throw divergedFrom(remote);
    throw new FactoryError("ledger-diverged", `the ledger on ${remote} is ahead of this one`, "flywheel ledger pull");
  }
  if (theirs?.seq === records) return { changed: false, records };
  if (ours) await requireNoSecret(repo, remote, theirs?.commit, ours.commit);
  // Two clones may have cut the same bytes into different commits. The lease makes sure that we replace only
  // what we have just seen to be a part of ours.
  const lease = `--force-with-lease=${LEDGER_REF}:${theirs?.commit ?? ""}`;
  await repo.git(["push", "--quiet", lease, "--", remote, `${LEDGER_REF}:${LEDGER_REF}`]);
  return { changed: true, records };
}

/** Takes the remote's ledger if it goes further than this one. Undefined if the remote has none. */
export async function pullFrom(context: RecordContext, remote: string): Promise<Transfer | undefined> {
  const { repo, ledger, layout } = context;
  const theirs = await fetchTheirs(repo, remote);
  if (!theirs) return undefined;
  // Our own ref must be in the comparison, or it could lose records that only it still has.
  if (existsSync(layout.ledger)) await ledger.mirror();
  else if (await readTip(repo, LEDGER_REF)) await restoreFromRef(context);
  return withLedgerRef(repo, async (locked) => {
    const adoption = await offer(context, mirroredBytes(repo, theirs.commit), isUnused);
    if (adoption.result === "diverged") throw divergedFrom(remote);
    if (adoption.result === "taken") await locked.git(["update-ref", "--create-reflog", LEDGER_REF, theirs.commit]);
    return transferOf(context, adoption);
  });
}

/** Takes the remote's ledger if it goes further than this one. */
export async function pullLedger({ remote = "origin", ...options }: RemoteOptions): Promise<Transfer> {
  const transfer = await pullFrom(await locateForWriting(options), remote);
  if (transfer) return transfer;
  throw new FactoryError("no-factory", `${remote} has no ledger`, "run flywheel ledger push where the factory is");
}
