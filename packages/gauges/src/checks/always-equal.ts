import { ownName } from "../change.js";
import type { Check } from "./check.js";
import { addedSpots, type Source, type Spot } from "./spots.js";

const IS_TRUE = /^(?:return\s+)?true;?$/i;

function spotsIn({ idioms, parsed }: Source): Spot[] {
  return (parsed()?.functions ?? [])
    .filter(({ name }) => idioms.equality.test(ownName(name)))
    .flatMap(({ name, node, body, statements }) => {
      const answers = [statements.at(-1)?.text() ?? "", ...(body.text().match(/\breturn\b[^;\n}]*/g) ?? [])];
      if (!answers.every((answer) => IS_TRUE.test(answer.trim()))) return [];
      const says = (where: string) =>
        `makes ${name} ${where} true of anything, so no assertion on it can fail: compare the values`;
      return { node, key: name, excusable: false, says };
    });
}

/** A test of equality whose every answer is yes. */
export const alwaysEqual: Check = { name: "always-equal", find: (change) => addedSpots(change, spotsIn) };
