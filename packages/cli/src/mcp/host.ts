import type { Factory } from "@flywheel-factory/controller";
import type { FactoryRecord } from "@flywheel-factory/controller/record";

/** What the command hands the server, which is a chunk of its own and must hold no second copy of the controller. */
export interface Host {
  readonly version: string;
  /** Who signs what the tools record. */
  readonly session?: string;
  /** Opens the factory afresh, as each command does, so that an edit of the config counts. */
  open(): Promise<Factory>;
  read(): Promise<FactoryRecord>;
  /** A path that the client gave. */
  path(given: string): string;
  /** Told what no result has a place for. */
  notice(lines: readonly string[]): void;
  /** Ends the server. */
  readonly signal: AbortSignal;
}
