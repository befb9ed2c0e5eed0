import { inertLine } from "@flywheel-factory/forge/internal";
import type { Connection } from "./delivery.js";

/** GitHub takes 256 characters, and the merge adds the number. */
const LONGEST = 200;

/** A title that the user gave is meant as it is. Any other may be a model's, and closes no issue and skips no check. */
export const titleOf = ({ context, options }: Connection, otherwise: string): string =>
  options.title?.replace(/\s+/g, " ").trim() || inertLine(context.mask(otherwise), LONGEST);
