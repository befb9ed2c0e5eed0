import type { Pause } from "@flywheel-factory/ledger";

const WHY: Readonly<Record<Pause["reason"], string>> = {
  limit: "it is at its limit",
  "near-limit": "it is close to its limit",
  "provider-error": "its provider failed",
  breaker: "its provider keeps failing",
};

/** A pause in one line. */
export const describePause = ({ account, model, until, reason }: Pause): string =>
  `${model ?? `the account of ${account}`} is paused until ${until.replace(/\.\d+Z/, "Z")}: ${WHY[reason]}`;
