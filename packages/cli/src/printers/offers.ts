import type { Offer } from "@flywheel-factory/controller";
import { titled } from "./titled.js";

export const offerLines = (offers: readonly Offer[]): string[] =>
  titled(
    "recurring failures: to tell later units, put the cure in --ask and run",
    offers.flatMap(({ tasks, title, command }) => [`${tasks.join(", ")}: ${title}`, `  ${command}`]),
  );
