import type { KeptLearning } from "@flywheel-factory/controller";
import { columns } from "./columns.js";

export const learningLines = (learnings: readonly KeptLearning[]): string[] =>
  columns(
    learnings.map(({ id, severity, scope, task, title, dismissed, sent }) => {
      const fate = dismissed === undefined ? sent && `sent: ${sent}` : `dismissed: ${dismissed}`;
      return [id, severity, scope, task || "-", fate ? `${title} (${fate})` : title];
    }),
  );
