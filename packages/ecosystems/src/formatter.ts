/** One folder of a commit. Unlike a `Project` it lists no files, so it is cheap enough to ask about every unit. */
export interface Folder {
  has(path: string): Promise<boolean>;
  /** Empty if the file is missing. */
  read(path: string): Promise<string>;
}

/** A program that changes only the layout of code. */
export interface Formatter {
  readonly files: RegExp;
  /**
   * If the folder's project has set it up, the shell script that formats `"$@"` there, with the project's own version.
   * It may format other files too.
   */
  scriptIn(folder: Folder): Promise<string | undefined>;
}
