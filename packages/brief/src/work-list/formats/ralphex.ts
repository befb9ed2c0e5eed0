import type { Format } from "../format.js";
import { byParts, numberedParts } from "../parts.js";

export const ralphex: Format = {
  name: "a ralphex plan",
  isSequence: true,
  ...byParts((blocks) => numberedParts(blocks, /^(?:Task|Iteration) (\d+(?:\.\d+)*[a-z]?)\b/i, "task-")),
};
