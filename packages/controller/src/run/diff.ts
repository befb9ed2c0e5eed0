import type { Context } from "./context.js";

/** The change between two commits, as text that the work's own attributes cannot hide or rewrite. */
export const diffOf = ({ repo }: Context, from: string, to: string, paths: readonly string[] = []): Promise<string> =>
  repo.git(["diff", "--no-color", "--no-ext-diff", "--no-textconv", "-M", from, to, "--", ...paths]);
