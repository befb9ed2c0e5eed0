import { posix } from "node:path";
import {
  changesLockedSettings,
  graft,
  type InlineTests,
  isFromRegistry,
  isLockfile,
  type KeyPath,
  parseManifest,
  printManifest,
  redirects,
} from "@flywheel-factory/ecosystems";
import type { Edit, ReadEdit } from "./git/edits.js";
import type { Write } from "./git/rewrite.js";
import { isDoc, isFixture } from "./languages/common.js";
import { buildFileRules, configured, isManifest, isPin, languageOf, toolsInForce } from "./languages/languages.js";
import type { TestEdit } from "./lost-tests.js";
import { manifestChange } from "./manifest-change.js";
import { outline } from "./outline.js";
import type { Survey } from "./survey.js";

/** What one edit means for the gates. */
export interface Finding {
  readonly edit: ReadEdit;
  /** The list that it belongs in. */
  readonly kind?: "expectation" | "harness";
  readonly isTestOrDoc?: boolean;
  readonly tests?: TestEdit;
  /** What puts its yardstick back, where that is less than the whole file. */
  readonly undo?: Write;
  /** Putting it back needs the base's lockfile. */
  readonly isLocked?: boolean;
  /** Of a manifest: the keys that are harness, but for a runner that it takes from the registry. */
  readonly settings?: readonly KeyPath[];
  /** What carries its tests to the base. */
  readonly carry?: Write;
}

/** Whether judging an edit takes its text. */
export function needsText({ path }: Edit, survey: Survey): boolean {
  const role = survey.roleOf(path);
  if (role === "test" || role === "config" || isManifest(path) || isPin(path)) return true;
  if (role !== undefined) return false;
  return Boolean(
    languageOf(path)?.inline || buildFileRules(path) || (isLockfile(path) && survey.runnerPackages.length > 0),
  );
}

/** Judges one edit among all that the work made. */
export async function judge(edit: ReadEdit, edits: readonly ReadEdit[], survey: Survey): Promise<Finding> {
  const { path, before, after } = edit;
  const role = survey.roleOf(path);
  const harness: Finding = { edit, kind: "harness", isLocked: changesLockedSettings(edit) };
  const test: Finding = {
    edit,
    kind: before && "expectation",
    isTestOrDoc: true,
    carry: after && { at: edit, content: after },
  };

  if (role === "impostor" || (!before && survey.base.openings.has(path))) return harness;
  if (role === "script") return before ? harness : test;
  if (role === "config") return before || (await weakensBase(edit, survey)) ? harness : test;
  if (role === "test") {
    const tests = testEdit(edit, edit.was, edit.now);
    const origin = edits.find(({ movedTo }) => movedTo === path) ?? edit;
    return { ...test, tests, ...((await takesOver(edit, origin.was, survey)) && harness) };
  }
  if (isManifest(path) && !isFixture(path)) {
    const finding = await judgeManifest(edit, survey);
    return finding.kind || !role ? finding : test;
  }
  if (role === "fixture") return test;
  if (isLockfile(path)) return redirects(edit, survey.runnerPackages) ? { ...harness, isLocked: true } : { edit };
  if (before && buildFileRules(path)?.steersTests(edit.was ?? "", edit.now ?? "")) return harness;
  const inline = languageOf(path)?.inline;
  return inline ? judgeInline(edit, edits, inline) : { edit, isTestOrDoc: isDoc(path) };
}

const testEdit = ({ path, movedTo, before, after }: Edit, was?: string, now?: string): TestEdit => ({
  path,
  movedTo,
  isAdded: !before,
  isGone: !after,
  was: outline(path, was),
  now: outline(path, now),
});

async function weakensBase(edit: ReadEdit, survey: Survey): Promise<boolean> {
  for (const { tool, folder } of configured(edit.path, toolsInForce(survey.commands))) {
    if (await survey.couldWeaken(tool, folder)) return true;
  }
  return takesOver(edit, undefined, survey);
}

/** Whether a file gained code, such as a `TestMain`, that decides the result of the base's tests. */
async function takesOver({ path, now }: ReadEdit, was: string | undefined, survey: Survey): Promise<boolean> {
  const language = languageOf(path);
  const reach = language?.syntax?.takeover?.of;
  if (!language || !reach) return false;
  const known = outline(path, was).takeovers;
  if (outline(path, now).takeovers.every((code) => known.includes(code))) return false;
  return survey.baseHasTests(language, reach === "folder" ? posix.dirname(path) : ".");
}

async function judgeManifest(edit: ReadEdit, survey: Survey): Promise<Finding> {
  const { path, before, after } = edit;
  const { was, now, harness, added, movesRunner } = await manifestChange(edit, survey);
  const isReadable = parseManifest(path, edit.now) !== undefined;
  // What a link leads to is unknown, so it may be anything.
  const isLink = after && edit.now === undefined;
  const restored = isReadable ? printManifest(path, graft(was, now, harness), edit.now ?? "") : before;
  // A new package comes without its dependencies, which the base's lockfile lacks.
  const carried = graft(now, was, before ? added : [["name"], ["type"], ...added]);
  return {
    edit,
    kind: harness.length > 0 || isLink ? "harness" : undefined,
    undo: { at: edit, content: restored },
    isLocked: movesRunner,
    settings: isReadable ? harness.filter((key) => !isFromRegistry(now, key)) : undefined,
    carry: added.length > 0 ? { at: edit, content: printManifest(path, carried, edit.now ?? "") } : undefined,
  };
}

function judgeInline(edit: ReadEdit, edits: readonly ReadEdit[], inline: InlineTests): Finding {
  const { testPart, productPart, withTestsOf } = inline;
  const [was, now] = [testPart(edit.was), testPart(edit.now)];
  if (was === now) return { edit };
  const heir = edits.find(({ path }) => path === edit.movedTo) ?? edit;
  return {
    edit,
    kind: was ? "expectation" : undefined,
    isTestOrDoc: productPart(edit.was) === productPart(edit.now),
    tests: testEdit(edit, was, now),
    undo: heir.now === undefined ? undefined : { at: heir, content: withTestsOf(edit.was ?? "", heir.now) },
    carry: edit.was !== undefined && now ? { at: edit, content: withTestsOf(now, edit.was) } : undefined,
  };
}
