/** An event names at most this many paths, so that its size does not depend on what a worker left lying about. */
const MOST_LISTED = 50;

/** The paths that an event names. */
export const listed = (paths: readonly string[]): string[] => paths.slice(0, MOST_LISTED);

/** How many more there are, if any. */
export const omitted = ({ length }: readonly string[]): number | undefined =>
  length > MOST_LISTED ? length - MOST_LISTED : undefined;
