import type { Check, Project } from "@flywheel-factory/forge";
import type { Unit } from "@flywheel-factory/ledger";

/** Those of a unit's failed checks that do not fail on its base, `from`, too. A fix has no such excuse. */
export async function ownFailures(project: Project, unit: Unit, from: string, failed: readonly Check[]) {
  const onBase = unit.header.Kind === "fix" ? [] : await project.checks.on(from);
  return failed.filter(({ name }) => !onBase.some((base) => base.name === name && base.state === "failed"));
}
