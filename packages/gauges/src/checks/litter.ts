import { ownership } from "@flywheel-factory/brief";
import { ECOSYSTEMS } from "@flywheel-factory/ecosystems";
import type { Change } from "../change.js";
import { isFixture } from "../yardsticks/languages/common.js";
import type { Check, Found } from "./check.js";
import { addedSpots, type Source, type Spot, spotsAt } from "./spots.js";

const isLeftover = ownership([
  "**/*.{bak,backup,orig,rej,swp,swo}",
  "**/{*~,.DS_Store,Thumbs.db,nohup.out}",
  ...ECOSYSTEMS.flatMap(({ idioms }) => idioms.byteCode),
]);
/** Among tests, such a file may be one that they read. */
const isOutput = ownership(["**/*.{log,tmp}"]);

/** How a message starts that was meant for its writer alone. */
const MARKED = /\s*["'`]\W*(?:DEBUG|DBG|XXX|HERE)\b/.source;

function spotsIn(source: Source): Spot[] {
  const { debugs, prints } = source.idioms.signs;
  const has = (thing: string) => (where: string) => `has ${thing} ${where}: take it out`;
  return [
    ...spotsAt(source, debugs, false, has("a statement for debugging")),
    ...spotsAt(source, new RegExp(prints.source + MARKED, "g"), true, has("a print for debugging")),
  ];
}

const leftovers = ({ files }: Change): Found[] =>
  files
    .filter(
      ({ path, before }) =>
        !before && !files.some(({ movedTo, path: from }) => movedTo === path && (isLeftover(from) || isOutput(from))),
    )
    .filter(({ path, role }) => (isLeftover(path) && !isFixture(path)) || (isOutput(path) && role !== "fixture"))
    .map(({ path }) => ({
      path,
      excusable: false,
      what: "is a leftover, so delete it. If a test reads it, put it in a `fixtures` folder",
    }));

/** What was left behind by editing, running or debugging. */
export const litter: Check = {
  name: "litter",
  find: (change) => [...leftovers(change), ...addedSpots(change, spotsIn, ["product", "test"])],
};
