import type { Floor, Goal, Unit } from "@flywheel-factory/ledger";

/** The labelled issue that a unit was planned for, if it was. */
export const issueOf = ({ goals }: Floor, { goal }: Unit): Goal["issue"] =>
  goal === undefined ? undefined : goals.find(({ id }) => id === goal)?.issue;
