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

/** One folder of a repository, as `init` sees it. Its paths are counted from that folder. */
export interface Candidate extends Project {
  /** The folders below it that hold projects of the same ecosystem. */
  readonly inner: readonly string[];
  /** Whether the owner's checkout has this, committed or not. */
  ownerHas(path: string): boolean;
}

/** How one language's part of a project is installed, built and tested. */
export interface Stack {
  readonly language: string;
  readonly packageManager: string;
  /** What its commands need on PATH. */
  readonly program?: string;
  /** An install that a cell would not do by itself. */
  readonly setup?: string;
  readonly build?: string;
  readonly test?: string;
  /** The linters, type checks and checks of layout that the project holds its code to. */
  readonly lint: readonly string[];
  /** Present if those commands serve the projects below, but for those with a lockfile of their own. */
  readonly isWorkspace?: boolean;
  /** What those commands leave behind, as gitignore patterns. One that starts with a slash is counted from the project's folder. */
  readonly leaves: readonly string[];
}

export type FindStack = (project: Candidate) => Promise<Stack | undefined>;

/** The text of those of these files that are there. */
export const readAll = async ({ read }: Pick<Project, "read">, paths: readonly string[]): Promise<string> =>
  (await Promise.all(paths.map(read))).join("\n");

/** A folder's files, without those of the projects below it. */
export const ownFiles = ({ files, inner }: Candidate): string[] =>
  files.filter((path) => !inner.some((folder) => path.startsWith(`${folder}/`)));
