/** Why a forge could not do what it was asked. */
export class ForgeError extends Error {
  override readonly name = "ForgeError";
  readonly code = "environment";

  constructor(
    message: string,
    readonly fix: string,
    /** Of the server's reply, if there was one. */
    readonly status?: number,
  ) {
    super(message);
  }
}

/** How a forge is named in a message, and how one signs in to it. */
export interface Server {
  readonly title: string;
  readonly signIn: string;
}

/** The error for a request that failed. With no status, nothing came back. */
export function requestError({ title, signIn }: Server, request: string, complaint: string, status?: number) {
  const said = complaint.slice(0, 300).trim() || status;
  const problem = `${title} ${status ? "says" : "cannot be reached"}: ${said} (${request})`;
  if (status === 401) return new ForgeError(problem, signIn, status);
  const isPassing = !status || status === 429 || status >= 500 || /rate limit/i.test(complaint);
  const fix = isPassing ? "run the same command again later" : "check the repository's name and your rights to it";
  return new ForgeError(problem, fix, status);
}

/** For `catch`: gives an error with one of these statuses to `instead`, and throws any other. */
export const onStatus =
  <T>(statuses: readonly number[], instead: (error: ForgeError) => T) =>
  (error: unknown): T => {
    if (error instanceof ForgeError && statuses.includes(error.status ?? 0)) return instead(error);
    throw error;
  };

/** For `catch`: undefined for what is not there, or no longer. */
export const ifMissing = onStatus([404, 410], () => undefined);
