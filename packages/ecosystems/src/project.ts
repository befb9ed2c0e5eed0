/** A project as it is committed, since that is all that a cell has. */
export interface Project {
  readonly files: readonly string[];
  has(path: string): boolean;
  /** The parsed file, or undefined if it is missing or malformed. */
  parse(path: string, parser: (text: string) => unknown): Promise<unknown>;
  /** Empty if the file is missing. */
  read(path: string): Promise<string>;
  isOnPath(program: string): boolean;
}

/** How one language's part of a project is installed, built and tested. */
export interface Stack {
  readonly language: string;
  readonly packageManager: string;
  /** What its commands need on PATH. */
  readonly program: string;
  /** An install that a cell would not do by itself. */
  readonly setup?: string;
  readonly build?: string;
  readonly test?: string;
  /** The folders that those commands leave behind, as gitignore patterns. */
  readonly leaves: readonly string[];
}

export type FindStack = (project: Project) => Promise<Stack | undefined>;
