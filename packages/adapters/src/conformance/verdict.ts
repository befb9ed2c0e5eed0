/** One promise of the contract, and whether an adapter kept it. A `skip` says why it could not be judged. */
export interface ConformanceCheck {
  readonly name:
    | "shape"
    | "options"
    | "state-paths"
    | "probe"
    | "missing-program"
    | "non-zero-exit"
    | "garbage"
    | "abort"
    | "large-prompt"
    | "resume"
    | "read-only"
    | "replay"
    | "live-run"
    | "live-large-prompt"
    | "live-resume"
    | "live-read-only"
    | "live-schema"
    | "observations"
    | "usage";
  readonly status: "pass" | "fail" | "skip";
  readonly detail: string;
  readonly fix?: string;
}

export type Verdict = Omit<ConformanceCheck, "name">;

export type Checks = Partial<Record<ConformanceCheck["name"], () => Verdict | Promise<Verdict>>>;

export const pass = (detail: string): Verdict => ({ status: "pass", detail });
export const skip = (detail: string): Verdict => ({ status: "skip", detail });
export const fail = (detail: string, fix: string): Verdict => ({ status: "fail", detail, fix });

export const messageOf = (thrown: unknown): string => String(Object(thrown).message ?? thrown);
