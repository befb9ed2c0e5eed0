import type { RefusalRule } from "./rules.js";

/** Why the factory could not do what it was asked. */
export type FactoryErrorCode =
  | "no-factory"
  | "ledger-broken"
  | "ledger-diverged"
  | "config"
  | "usage"
  | "unknown-unit"
  | "not-found"
  | "markers"
  | "agent"
  | "environment"
  | "target"
  | "refused"
  | "unresolvable"
  | "timeout";

/** Carries a `code` for programs and a `fix` for people. */
export class FactoryError extends Error {
  override readonly name = "FactoryError";

  constructor(
    readonly code: FactoryErrorCode,
    message: string,
    readonly fix: string,
    /** The rule behind a refusal. */
    readonly rule?: RefusalRule,
    /** When the refusal ends by itself, if that is worth waiting for. */
    readonly until?: string,
  ) {
    super(message);
  }
}

export const refused = (rule: RefusalRule, problem: string, fix: string) =>
  new FactoryError("refused", problem, fix, rule);

/** What any package's error says. The packages share no class, so it is read by its shape. */
export interface Trouble {
  readonly message: string;
  readonly code?: string;
  readonly fix?: string;
  /** One of the controller's, the ledger's or a user's own. */
  readonly rule?: string;
  readonly until?: string;
}

/** Reads whatever was thrown. */
export function troubleOf(error: unknown): Trouble {
  const { message = String(error), code, fix, rule, until }: Partial<Trouble> = Object(error);
  return { message, code, fix, rule, until };
}
