import type { Header } from "@flywheel-factory/ledger";
import type { Environment } from "@flywheel-factory/workcell";

/** How a brief changes the confinement of what runs for it. */
export interface Terms {
  /** The secret variables that are handed over. */
  readonly variables?: readonly string[];
  /** Its text is a stranger's, so the network is a list unless the config opens it. */
  readonly isForeign?: boolean;
}

export const termsOf = (header: Header | undefined, more: readonly string[] = []): Terms => ({
  variables: [...(header?.NeedsEnv ?? []), ...more],
  isForeign: header?.Source !== undefined,
});

/** The terms travel to a node among a job's variables. */
export const asVariables = ({ variables = [], isForeign }: Terms): Environment => ({
  FLYWHEEL_NEEDS_ENV: variables.join(" ") || undefined,
  FLYWHEEL_FOREIGN: isForeign ? "1" : undefined,
});

export const termsIn = (variables: Readonly<Record<string, string | null>>): Terms => ({
  variables: variables.FLYWHEEL_NEEDS_ENV?.split(" "),
  isForeign: variables.FLYWHEEL_FOREIGN === "1",
});
