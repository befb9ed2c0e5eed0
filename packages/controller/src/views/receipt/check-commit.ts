import { isAncestor, type Repository, resolveCommit, treeWithout } from "@flywheel-factory/workcell";
import { FACTORY_ENTRIES } from "../../basics/layout.js";
import type { Account } from "./account.js";
import { findingsFor, type ReceiptItem } from "./finding.js";

/** Whether git has the commit, and the tree that the record gives it or the top of its stack. */
export async function checkCommit(repo: Repository, { task, summary }: Account): Promise<ReceiptItem> {
  const { holds, fails, unknown } = findingsFor(task);
  const { commit, head = commit, tree, branch } = summary;
  for (const id of new Set([commit, head])) {
    if (await resolveCommit(repo, id)) continue;
    const fix = `git fetch origin ${id}; if a squash or a rebase replaced it on ${branch}, record that where the factory is: flywheel land ${task} --correct SHA`;
    return unknown("commit", `this clone does not have ${id}`, fix);
  }
  const found = await treeWithout(repo, head, FACTORY_ENTRIES);
  if (found !== tree) return fails("commit", `${head} has tree ${found}, and the record says ${tree}`);
  if (head === commit) return holds("commit", `${commit} has the recorded tree ${tree}`);
  if (await isAncestor(repo, commit, head))
    return holds("commit", `${commit} is under ${head}, which has the recorded tree ${tree}`);
  return (await repo.git(["rev-parse", "--is-shallow-repository"])) === "true"
    ? unknown("commit", `this clone is too shallow to show that ${commit} is under ${head}`, "git fetch --unshallow")
    : fails("commit", `${commit} is not under ${head}, the recorded top of its stack`);
}
