import type { Change } from "../change.js";
import { alwaysEqual } from "./always-equal.js";
import type { Check, Found } from "./check.js";
import { earlyExit } from "./early-exit.js";
import { hardCoded } from "./hard-coded.js";
import { largeFile } from "./large-file.js";
import { litter } from "./litter.js";
import { lockfile } from "./lockfile.js";
import { loosenedAssertion } from "./loosened-assertion.js";
import { publicName } from "./public-name.js";
import { removedCase } from "./removed-case.js";
import { runner } from "./runner.js";
import { secret } from "./secret.js";
import { sharedFile } from "./shared-file.js";
import { stub } from "./stub.js";
import { suppression } from "./suppression.js";
import { swallowedError } from "./swallowed-error.js";
import { unusedDependency } from "./unused-dependency.js";

/** Every check that reads a change. */
const CHECKS: readonly Check[] = [
  secret,
  hardCoded,
  runner,
  earlyExit,
  alwaysEqual,
  stub,
  swallowedError,
  litter,
  largeFile,
  suppression,
  removedCase,
  loosenedAssertion,
  publicName,
  sharedFile,
  lockfile,
  unusedDependency,
];

/** Those, and the checks of what passing gates are worth. */
export const CHECK_NAMES: readonly string[] = ["untested", "cut-short", "inert", ...CHECKS.map(({ name }) => name)];

/** What one check holds against a change. */
export interface CheckFinding extends Found {
  readonly check: string;
}

/** Runs each check but those that are `off`. Tests may ask for less in a path that `isRetested`. */
export async function runChecks(
  change: Change,
  off: readonly string[] = [],
  isRetested: (path: string) => boolean = () => false,
): Promise<CheckFinding[]> {
  const findings: CheckFinding[] = [];
  for (const { name, isAboutTests, find } of CHECKS.filter(({ name }) => !off.includes(name)))
    for (const found of await find(change))
      if (!(isAboutTests && isRetested(found.path))) findings.push({ ...found, check: name });
  return findings;
}
