import { troubleOf } from "../../basics/error.js";

/** One thing that `doctor` looked at. A `warn` stops no work; a `skip` waits on another check's fix. */
export interface Check {
  readonly name: "git" | "agent" | "sandbox" | "disk" | "config" | "ledger" | "plugin" | "set-up" | "gate" | "live";
  readonly status: "ok" | "warn" | "fail" | "skip";
  readonly detail: string;
  /** The lines that matter of what a failed command printed. */
  readonly output?: readonly string[];
  readonly fix?: string;
  /** What a `live` check cost, in US dollars, if that is known. */
  readonly cost?: number;
}

/** What one look found. */
export type Finding = Omit<Check, "name">;

/** Runs a look, and turns what it throws into a failure. */
export async function check(name: Check["name"], look: () => Finding | Promise<Finding>): Promise<Check> {
  try {
    return { name, ...(await look()) };
  } catch (error) {
    const { message, fix = "put that right, and run flywheel doctor again" } = troubleOf(error);
    return { name, status: "fail", detail: message, fix };
  }
}
