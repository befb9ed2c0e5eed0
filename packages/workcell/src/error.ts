/** What kind of thing went wrong. */
export type WorkcellErrorCode = "no-repository" | "git" | "busy" | "cell" | "setup";

/** A failure with its cause in `message` and what to do about it in `fix`. */
export class WorkcellError extends Error {
  override readonly name = "WorkcellError";

  constructor(
    readonly code: WorkcellErrorCode,
    message: string,
    readonly fix: string,
  ) {
    super(message);
  }
}
