import { troubleOf } from "../basics/error.js";
import { type EndedBy, endedBy } from "../basics/rules.js";
import type { Action } from "../schedule/actions.js";
import type { Hold } from "../schedule/waits/hold.js";

/** What a station's end means for the rest of the drive. */
export interface Setback extends Hold {
  /**
   * `unit`, `worker` and `agents` last for this drive, or `until`. `moment` and `rival` are tried again soon, and `need`
   * once the branch has moved.
   */
  readonly holds: "unit" | "worker" | "agents" | "moment" | "rival" | "need";
  /** The worker that can run no more. */
  readonly worker?: string;
  /** The red tip that a unit waits behind. It is tried again once the branch has moved. */
  readonly behind?: string;
}

/** The intake holds a unit whose brief is broken from its next look on, for as long as the file stays so. */
const HOLDS: Record<Exclude<EndedBy, "limit">, Setback["holds"]> = {
  rival: "rival",
  brief: "moment",
  need: "need",
  person: "unit",
};

/** What an error at a station holds, and for how long. `isOvertaken` says that the unit has changed since it was sent there. */
export function setbackOf(error: unknown, { assignment }: Action, isOvertaken: boolean): Setback {
  const { message: reason, fix, rule, until } = troubleOf(error);
  const ending = endedBy(rule);
  // The scheduler knows of a fallback, or of a cap, by now. It does not look ahead for the other roles.
  if (ending === "limit") return assignment ? { reason, fix, holds: "rival" } : { reason, fix, until, holds: "unit" };
  const { refusedWorker: worker }: { refusedWorker?: string } = Object(error);
  if (worker) return { reason, fix, holds: "unit", worker };
  // A refusal that follows someone else's change to the unit says only that our decision was out of date.
  return { reason, fix, holds: rule && ending === "person" && isOvertaken ? "rival" : HOLDS[ending] };
}
