import { inertLine } from "@flywheel-factory/forge/internal";
import type { Connection } from "./delivery.js";

/** GitHub takes 256 characters, and the merge adds the number. */
const LONGEST = 200;

/** A title that the user gave is meant as it is. */
export const givenTitle = ({ options }: Connection): string | undefined =>
  options.title?.replace(/\s+/g, " ").trim() || undefined;

/** Any other may be a model's, and closes no issue and skips no check. */
export const titleOf = (connection: Connection, otherwise: string): string =>
  givenTitle(connection) ?? inertLine(connection.context.mask(otherwise), LONGEST);
