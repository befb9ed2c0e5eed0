import type { Unjudged } from "@flywheel-factory/controller";

export const unjudgedLine = ({ task, reason, next }: Unjudged): string => `${task} unjudged: ${reason}; next: ${next}`;
