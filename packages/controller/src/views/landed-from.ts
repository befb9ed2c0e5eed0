import type { Unit } from "@flywheel-factory/ledger";

/** Where the change that landed as `commit` starts. The line lands one commit, but a person may have made several. */
export const landedFrom = ({ attempt, base, reverts }: Unit, commit: string): string =>
  base && !reverts && attempt?.inPlace !== false ? base : `${commit}^`;
