import { type Floor, freezeOf, type Spend } from "@flywheel-factory/ledger";
import { box } from "./draw/box.js";
import { joined, type Size, span } from "./draw/line.js";
import { paint, type Skin } from "./draw/paint.js";
import type { UnitRow } from "./factory/scene.js";
import { urgencyOf } from "./factory/standing.js";
import { tableLines, withGutter } from "./factory/table-lines.js";
import { unitsTable } from "./factory/views/units.js";
import { showSpend } from "./text.js";

/** A drive at one moment. */
export interface Progress {
  readonly title: string;
  readonly floor: Floor;
  readonly units: readonly UnitRow[];
  readonly spend: Spend;
  readonly now: Date;
  readonly skin: Skin;
}

/** A drive's open units in the factory view's table, in a box no taller than they need. */
export function progressOf({ title, floor, units, spend, now, skin }: Progress, { width, height }: Size): string {
  const shown = units.toSorted((a, b) => urgencyOf(a) - urgencyOf(b)).slice(0, Math.max(height - 3, 1));
  const lines = tableLines(unitsTable({ units: shown, now }), shown, { width: width - 5 }).map((line) =>
    withGutter(line),
  );
  const more = shown.length < units.length ? `and ${units.length - shown.length} more · ` : "";
  const note = [span(`${more}cost ${showSpend(spend)}`, "dim")];
  const heading = joined([
    [span(title, { tone: "accent", bold: true })],
    freezeOf(floor, now) && [span("FROZEN", { tone: "frozen", bold: true })],
  ]);
  return box({ title: heading, lines, note }, { width, height: lines.length + 2 })
    .map((line) => paint(line, skin))
    .join("\n");
}
