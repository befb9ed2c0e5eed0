import type { Remark } from "./contract.js";

/** The parts that are there, one a line. */
export const lines = (...parts: readonly (string | null | undefined)[]): string => parts.filter(Boolean).join("\n");

export interface DatedRemark extends Remark {
  readonly at: string;
}

/** A review that is only comments on lines has a body too, which is empty and is left out. */
export const oldestFirst = (remarks: readonly DatedRemark[]): Remark[] =>
  remarks
    .filter(({ kind, body }) => kind !== "comment" || body)
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
    .map(({ at: _at, ...remark }) => remark);
