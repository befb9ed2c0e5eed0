/** Where to ship, and how. The config's `ship` has the defaults. */
export interface ShipOptions {
  /** The remote's branch to merge into. By default `integration.branch`, or else the repository's default branch. */
  readonly onto?: string;
  readonly remote?: string;
  /** The git remote of a fork, to push to in place of `remote`. */
  readonly fork?: string;
  /** `OWNER/NAME`, `HOST/OWNER/NAME` or a URL, where the remote's URL does not say. */
  readonly repo?: string;
  readonly title?: string;
  /** Stop when the checks are green. */
  readonly noMerge?: boolean;
  readonly ciTimeoutMs?: number;
  readonly pollMs?: number;
  readonly ignoreChecks?: readonly string[];
  /** How often to start again on a base that has moved. By default twice. */
  readonly requeue?: number;
  /** Whether to write the `Shipped-by` trailer. */
  readonly signature?: boolean;
  /** flywheel's version, for that trailer. */
  readonly version?: string;
  /** For a drive: a unit has not landed until the local branch has it too, and a merge queue is not waited for. */
  readonly mustFollow?: boolean;
  readonly signal?: AbortSignal;
  /** Told what it is waiting for. */
  readonly onWait?: (why: string) => void;
}

/** How shipping ended. */
export interface Shipment {
  /**
   * `ready`: green, and left unmerged as asked. `sent-back`: the unit is its worker's again. `red`: a gate or a check
   * stands in the way, and no worker has it. `timeout`: checks are still to come. `waiting`: it needs a person.
   */
  readonly result: "landed" | "ready" | "sent-back" | "red" | "timeout" | "waiting";
  readonly pr?: number;
  readonly commit?: string;
  readonly reason?: string;
  readonly fix?: string;
  /** The ref that keeps edits made in the unit's cell after it passed. */
  readonly leftovers?: string;
}
