/** How to run one attempt. */
export interface RunOptions {
  readonly worker?: string;
  readonly model?: string;
  /** Run in a cell. Without this or `workdir`, a unit runs where it last ran, and a new one in the main checkout. */
  readonly worktree?: boolean;
  /** With `worktree`, whether `.flywheel/worktrees/ID` is made a link to the cell. By default it is. */
  readonly link?: boolean;
  /** Where a new cell starts. By default the target branch's tip. */
  readonly base?: string;
  /** The branch that the unit is meant for, so that a controller can carry on for a drive that has gone. */
  readonly onto?: string;
  /** Run in this checkout of the repository. */
  readonly workdir?: string;
  /** Go on in the agent's last session, with what its work was last found to lack. */
  readonly resume?: boolean;
  /** A file of further instructions. Its `owns` are added to the unit's, and its gates replace them. */
  readonly delta?: string;
  /** Run although a unit in flight owns some of the same paths. */
  readonly allowOverlap?: boolean;
  /** How long the agent may take to print its first line. By default its `stall_timeout`. */
  readonly startTimeoutMs?: number;
  /** The session of the lead who asks. */
  readonly session?: string;
  readonly signal?: AbortSignal;
  /** Told what a person should know about where a new cell starts. */
  readonly onWarning?: (warning: string) => void;
  /** Told in a few words what the agent is doing now. */
  readonly onActivity?: (line: string) => void;
}
