import { isComment, type Node } from "@flywheel-factory/ecosystems";
import type { Check } from "./check.js";
import { addedSpots, isConstant, type Source, type Spot, spotsAt } from "./spots.js";

const MEND = "mend its cause, let it through, or handle only the error that you expect";

const hasComment = (node: Node): boolean => isComment(node) || node.children().some(hasComment);

function spotsIn(source: Source): Spot[] {
  const { idioms } = source;
  const root = source.parsed()?.root;
  const handlers = (root ? idioms.handlers(root) : [])
    .filter(({ statements }) => statements.every((statement) => isConstant(statement, idioms)))
    .map(({ node, statements }): Spot => {
      const isMute = statements.length === 0 && !hasComment(node);
      const todo = isMute ? `${MEND}. If it is right to ignore it, say why in a comment there` : MEND;
      return { node, key: node.text(), excusable: !isMute, says: (where) => `swallows every error ${where}: ${todo}` };
    });
  const dropped = spotsAt(source, idioms.signs.dropsError, true, (where) => `throws an error away ${where}: ${MEND}`);
  return [...handlers, ...dropped];
}

/** A handler that takes every error and does nothing with it. One that says why, or gives a default, takes a reason. */
export const swallowedError: Check = { name: "swallowed-error", find: (change) => addedSpots(change, spotsIn) };
