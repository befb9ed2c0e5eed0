import type { Sandbox } from "@flywheel-factory/workcell";

/** Something about the machine that a gate has run into. */
export interface Obstacle {
  readonly note: string;
  readonly fix: string;
  /** Broken work could cause the same complaint, so it counts only if the base makes it too. */
  readonly needsBase?: boolean;
  /** Only the owner can lift it, so it counts even if the work is the first to meet it. */
  readonly isWithheld?: boolean;
}

/** Where a gate ran. */
export interface Scene {
  /** The main checkout, and the path at which the gate saw its cell. */
  readonly root: string;
  readonly dir: string;
  readonly sandbox?: Sandbox;
  /** The owner's variables that it did not get. */
  readonly withheld: readonly string[];
  /** Whether git has a path, in the main checkout or the snapshot, or the unit is there to make it. */
  isProjects(path: string): boolean;
}

/** Finds an obstacle in one line of output. */
export type Recognise = (line: string, scene: Scene) => Obstacle | undefined;
