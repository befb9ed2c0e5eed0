import type { Check } from "./contract.js";

/** Checks by name. */
export interface Expectation {
  /** These must run and pass. */
  readonly required: readonly string[];
  /** These are waited for, but may be skipped, as when no file of theirs has changed. */
  readonly expected: readonly string[];
  readonly ignored: readonly string[];
}

/** `void` means that checks have ended without having tried the code. */
export type Judgement =
  | { readonly kind: "green" | "pending" | "void"; readonly names: readonly string[] }
  | { readonly kind: "red"; readonly failed: readonly Check[] };

/** Of checks with one name the first state here counts, so that a run replaces one that was skipped or cancelled. */
const PRECEDENCE: readonly Check["state"][] = ["failed", "pending", "passed", "void", "skipped"];

/** What the checks on a commit come to. */
export function judgeChecks(all: readonly Check[], { required, expected, ignored }: Expectation): Judgement {
  const checks = all.filter(({ name }) => !ignored.includes(name));
  const failed = checks.filter(({ state }) => state === "failed");
  if (failed.length > 0) return { kind: "red", failed };

  const names = [...new Set([...required, ...expected, ...checks.map(({ name }) => name)])].filter(
    (name) => !ignored.includes(name),
  );
  const stateOf = (name: string) =>
    PRECEDENCE.find((state) => checks.some((check) => check.name === name && check.state === state));
  const those = (state?: Check["state"]) => names.filter((name) => stateOf(name) === state).sort();
  const unrun = [...those("void"), ...those("skipped").filter((name) => required.includes(name))];
  if (unrun.length > 0 && those("pending").length === 0) return { kind: "void", names: unrun };
  const awaited = [...those("pending"), ...those(undefined)];
  return awaited.length > 0 ? { kind: "pending", names: awaited } : { kind: "green", names: those("passed") };
}
