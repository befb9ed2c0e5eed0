import type { KeptLearning, Offer } from "@flywheel-factory/controller";
import { columns, titled } from "./columns.js";

export const learningLines = (learnings: readonly KeptLearning[]): string[] =>
  columns(
    learnings.map(({ id, severity, scope, task, title, dismissed, sent }) => {
      const fate = dismissed === undefined ? sent && `sent: ${sent}` : `dismissed: ${dismissed}`;
      return [id, severity, scope, task || "-", fate ? `${title} (${fate})` : title];
    }),
  );

export const offerLines = (offers: readonly Offer[]): string[] =>
  titled(
    "recurring failures: to tell later units, put the cure in --ask and run",
    offers.flatMap(({ tasks, title, command }) => [`${tasks.join(", ")}: ${title}`, `  ${command}`]),
  );
