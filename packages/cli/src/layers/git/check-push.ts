import type { FactoryRecord } from "@flywheel-factory/controller/record";
import { refusal } from "../../fail.js";
import { openOutside } from "../open-outside.js";
import { runGit } from "../run-git.js";
import { idsIn, NO_UNIT, TRAILER } from "./trailer.js";

interface Claim {
  readonly commit: string;
  readonly task: string;
}

const MOST_LISTED = 10;
const isObject = (id = "") => /^[0-9a-f]+$/.test(id) && /[^0]/.test(id);

/** The branches and tags that a push adds to, as revisions. Git gives `LOCAL-REF ID REMOTE-REF ID` for each. */
const revisionsOf = (refs: string): string[] =>
  refs.split("\n").flatMap((line) => {
    const [ours = "", ref = "", theirs] = line.split(" ").slice(-3);
    if (!isObject(ours) || !/^refs\/(heads|tags)\//.test(ref)) return [];
    return isObject(theirs) ? [ours, `^${theirs}`] : [ours];
  });

/** The units named by the commits that no remote has, less the commits that the same push reverts. */
function claimsOf(dir: string, revisions: readonly string[]): Claim[] {
  const format = `--format=%x00%H%x00%(trailers:key=${TRAILER},valueonly)%x00%b`;
  const options = ["--topo-order", "--no-commit-header", format, "--ignore-missing", "--stdin", "--not", "--remotes"];
  const fields = runGit(dir, ["rev-list", ...options], `${revisions.join("\n")}\n`).split("\0");
  const reverted = new Set<string>();
  const claims: Claim[] = [];
  for (let at = 1; at < fields.length; at += 3) {
    const [commit = "", values = "", body = ""] = fields.slice(at, at + 3);
    if (reverted.has(commit)) continue;
    for (const [id] of body.matchAll(/(?<=^This reverts commit )[0-9a-f]{40,}/gm)) reverted.add(id);
    for (const task of idsIn(values)) if (task !== NO_UNIT) claims.push({ commit, task });
  }
  return claims;
}

/** A commit that landed stays judged, though its unit has since been reverted or planned again. */
function withoutLandings(record: FactoryRecord, claims: readonly Claim[]): Claim[] {
  const landings = new Set<string>();
  for (const entry of record.events()) {
    if (entry.kind === "landed" && "commit" in entry) landings.add(`${entry.task} ${entry.commit}`);
  }
  return claims.filter(({ task, commit }) => !landings.has(`${task} ${commit}`));
}

/**
 * Refuses a push over a broken ledger, or of a commit whose unit has neither passed nor landed. It judges units, and
 * does not compare a commit's files with the tree that passed.
 */
export async function checkPush(dir: string, refs: string): Promise<void> {
  const revisions = revisionsOf(refs);
  const record = revisions.length > 0 && (await openOutside(dir));
  if (!record) return;
  const claims = claimsOf(dir, revisions);
  const { items } = await record.verify({ tasks: [...new Set(claims.map(({ task }) => task))], shipped: true });
  const failures = items.filter(({ pass }) => !pass);
  const broken = failures.find(({ rule }) => rule === "T10");
  if (broken) throw refusal("T10", broken.reason, "flywheel ledger restore");
  if (failures.length === 0) return;

  const unlanded = new Set(withoutLandings(record, claims).map(({ task }) => task));
  const standing = failures.filter(({ rule, task }) => rule !== "S1" || unlanded.has(task));
  const [first] = standing;
  if (!first) return;
  const problems = standing.slice(0, MOST_LISTED).map(({ task, reason }) => `${task}: ${reason}`);
  const fix =
    first.rule === "planned"
      ? "flywheel ledger pull, if it was planned in another clone; or correct the trailer"
      : `flywheel explain ${first.task} says what comes next`;
  throw refusal(first.rule, `the push has commits of ${problems.join("; ")}`, fix);
}
