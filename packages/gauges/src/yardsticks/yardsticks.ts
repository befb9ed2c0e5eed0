import type { Repository } from "@flywheel-factory/workcell";
import type { Change } from "../change.js";
import { type Finding, judge, needsText } from "./finding.js";
import { type Edit, listEdits, readEdits } from "./git/edits.js";
import { rewrite } from "./git/rewrite.js";
import { lostTests } from "./lost-tests.js";
import { picksNewCase } from "./new-cases.js";
import { writesToPutBack } from "./put-back.js";
import { surveyGates, type YardstickQuestion } from "./survey.js";
import { upgradesAmong } from "./upgrades.js";

/** How some work changed the files that decide what its gates mean. */
export interface YardstickChanges {
  /** The base's tests, fixtures and snapshots that were changed or deleted. A moved one is under its old path. */
  readonly expectations: readonly string[];
  /** Scripts that a gate calls and whatever configures them: changed, deleted or added. */
  readonly harness: readonly string[];
  /** Those of the harness that only move a runner to another version, or hold the settings of one that moved. */
  readonly upgrades: readonly string[];
  /** Test files that are gone or hold no test any more, and did not move. They are among the expectations. */
  readonly deleted: readonly string[];
  /** Test files in which a case of the base is newly turned off, under their old path, and any with a new `only`. */
  readonly skipped: readonly string[];
  readonly onlyTestsAndDocs: boolean;
  /** A commit of the work with the base's version of these paths, or of their yardstick part. Added ones go. */
  putBack(paths: readonly string[]): Promise<string>;
  /** Whether a gate can run on that commit: not if it names a case that the work added to one of those paths. */
  canRunWithout(paths: readonly string[], command: string): boolean;
  /** A commit of the base with the work's tests and the new scripts that a gate calls: where a fix's gate must fail. */
  baseWithTests(): Promise<string>;
}

/** Compares two commits. It checks nothing out and runs no gate. */
export async function findYardstickChanges(repo: Repository, question: YardstickQuestion): Promise<YardstickChanges> {
  const { base, commit } = question;
  const files = await listEdits(repo, base, commit);
  return yardsticksIn({ repo, base, commit, files, survey: await surveyGates(repo, question) });
}

type Compared = Omit<Change, "files"> & { readonly files: readonly Edit[] };

/** The same, of a change that has been read already. */
export async function yardsticksIn({ repo, base, commit, files, survey }: Compared): Promise<YardstickChanges> {
  const edits = await readEdits(repo, files, (edit) => needsText(edit, survey));
  const findings = await Promise.all(edits.map((edit) => judge(edit, edits, survey)));
  const testEdits = findings.flatMap(({ tests }) => tests ?? []);
  const { deleted, skipped } = lostTests(testEdits);
  const listed = (wanted: Finding["kind"]) =>
    findings.filter(({ kind }) => kind === wanted).map(({ edit }) => edit.path);
  const carried = findings.flatMap(({ carry }) => carry ?? []);
  return {
    expectations: [...new Set([...listed("expectation"), ...deleted])].sort(),
    harness: listed("harness").sort(),
    upgrades: upgradesAmong(findings, survey).sort(),
    deleted: deleted.sort(),
    skipped: skipped.sort(),
    onlyTestsAndDocs: findings.every(({ isTestOrDoc, kind }) => isTestOrDoc && kind !== "harness"),
    putBack: (paths) => rewrite(repo, commit, writesToPutBack(findings, paths), "Put the base's yardsticks back"),
    canRunWithout: (paths, command) =>
      !testEdits.some((edit) => paths.includes(edit.path) && picksNewCase(edit, command)),
    baseWithTests: () => rewrite(repo, base, carried, "Add the work's tests to the base"),
  };
}

/**
 * A test of whether a path, existing or not, would be a yardstick in a commit. A package.json is one if a gate calls
 * its scripts. Other files that are only part yardstick are not, since any change to that part is found later.
 */
export async function isYardstick(
  repo: Repository,
  question: Omit<YardstickQuestion, "base">,
): Promise<(path: string) => boolean> {
  const { roleOf, base } = await surveyGates(repo, { ...question, base: question.commit });
  return (path) => roleOf(path) !== undefined || base.scripts.has(path);
}
