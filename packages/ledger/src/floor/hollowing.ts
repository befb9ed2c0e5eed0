import type { Draft } from "../events/types.js";

/** How far the gates were seen to test a tree's new and changed functions, in one line. */
export function describeHollowing(hollowed: NonNullable<Draft<"change_checked">["hollowed"]>): string {
  const { result, functions, unnoticed, grouped } = hollowed;
  const all = functions === 1 ? "the function that it changes" : `the ${functions} functions that it changes`;
  const missed = unnoticed === functions ? all : `${unnoticed} of ${all}`;
  switch (result) {
    case "tested":
      return `a test depends on ${functions === 1 ? "" : grouped ? "each group of " : "each of "}${all}`;
    case "untested":
      return `no test depends on ${missed}`;
    case "unexercised":
      return `nothing exercises ${missed}: its gates run no tests`;
    case "unknown":
      return `it is not known whether a test depends on ${missed}: the tests would not run on an emptied copy`;
  }
}
