import type { Place } from "../state.js";
import { notice, table, text, type View } from "../view.js";
import { andon } from "./andon.js";
import { checkpoint, checkpoints } from "./checkpoints.js";
import { ctx } from "./ctx.js";
import { events } from "./events.js";
import { health } from "./health.js";
import { help } from "./help.js";
import { inbox } from "./inbox.js";
import { learnings } from "./learnings.js";
import { lines } from "./lines.js";
import { metric } from "./metric.js";
import { metrics } from "./metrics.js";
import { pulse } from "./pulse.js";
import { queue } from "./queue.js";
import { found, search } from "./search.js";
import { tree } from "./tree.js";
import { unit } from "./unit.js";
import { units } from "./units.js";
import { workers } from "./workers.js";

const result: View = {
  name: "result",
  aliases: [],
  about: "what the last action printed",
  scope: () => "last action",
  content: (_, state) =>
    state.result.length > 0 ? text(state.result) : notice("No action has been run from here yet."),
};

const detail: View = { name: "detail", about: "one row in full", content: (_, { page }) => text(page.text ?? []) };

const views: View = {
  name: "views",
  aliases: ["aliases"],
  about: "this list",
  content: () =>
    table<View>({
      items: NAMED_VIEWS,
      columns: [
        { name: "VIEW", key: "N", cell: ({ name }) => `:${name}` },
        { name: "ALIAS", cell: ({ aliases = [] }) => aliases.join(", ") },
        { name: "SHOWS", cell: ({ about }) => about },
      ],
      empty: [],
      id: ({ name }) => name,
      open: ({ name }) => ({ view: name }),
    }),
};

const VIEWS: readonly View[] = [
  ...[units, andon, inbox, queue, workers, events, lines, tree, health, learnings, checkpoints],
  ...[pulse, metrics, ctx, search, result, help, views, unit, metric, checkpoint, found, detail],
];

/** The views that `:` opens. */
export const NAMED_VIEWS: readonly View[] = VIEWS.filter(({ aliases }) => aliases);

export const viewOf = ({ view }: Place): View => VIEWS.find(({ name }) => name === view) ?? units;
