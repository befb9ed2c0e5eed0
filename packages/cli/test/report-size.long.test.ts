import { statSync } from "node:fs";
import { join } from "node:path";
import { createFactory } from "@flywheel-factory/testing";
import { reportPage } from "@flywheel-factory/tui/report";
import { expect, test } from "vitest";
import { stageNight } from "../../../bench/report-night.js";
import { reportOf } from "./report-kit.js";

test("a page of 1,000 units stays under 10 MB, takes few git processes, and says what it left out", async () => {
  const factory = await createFactory();
  const lines = (task) => (task === "unit-0" ? 1500 : 100);
  await stageNight(factory.dir, factory.env, 1000, (task) => `${task} ${"<&>".repeat(30)}\n`.repeat(lines(task)));
  const trace = join(factory.outside, "trace");
  await factory.start(["report", "--html", "night.html"], { env: { GIT_TRACE: trace } });

  expect(factory.read("../trace").match(/built-in: git /g).length).toBeLessThan(30);
  expect(statSync(join(factory.dir, "night.html")).size).toBeLessThan(10_000_000);
  const page = factory.read("night.html");
  expect(page.match(/<details class="unit">/g)).toHaveLength(1000);
  expect(page).toContain(`the diffs of ${1000 - page.match(/<pre class="diff"/g).length} units`);
  expect(page.match(/<rect class="agent" x="\d+" /g)).toHaveLength(60);
  expect(page).toMatch(/Left out: 506 more lines\. <code>flywheel diff unit-0</);
  expect((await factory.flywheel("report")).stdout).toContain("and 950 more");

  const report = await reportOf(factory);
  expect(report.landed.map(({ size }) => size.added)).toEqual([1500, ...Array(999).fill(100)]);
  const lately = await reportOf(factory, "--since", report.landed[990].at);
  expect(lately.landed).toEqual(report.landed.slice(990));
  expect(lately.cost).toMatchObject({ total: { cost: 0.36 }, earlier: { cost: 0.04 }, per_landed: 0.04 });

  const text = "&".repeat(1000);
  const each = (more) => report.landed.map((unit) => ({ ...unit, ...more(unit.task) }));
  const flooded = reportPage({
    ...report,
    inbox: each((task) => ({
      tasks: [task],
      reason: text,
      evidence: [],
      evidence_parts: [],
      command: "x",
      alternatives: [],
      blocks: [],
    })),
    landed: each(() => ({ title: text, proof: [text] })),
    caught: each(() => ({ text })),
    directions: each(() => ({ decision: "pivot", summary: text, rejected: [], units: [] })),
    incidents: each(() => ({ text })),
    units: report.units.map((unit) => ({ ...unit, spans: Array(30).fill(unit.spans).flat() })),
    diffs: each(() => ({ text: text.repeat(5), omitted: 0 })),
  });
  expect(Buffer.byteLength(flooded)).toBeLessThan(10_000_000);
  const leftOut = flooded.match(/(?<=Left out to keep this page small: )[^.]+/g);
  expect(leftOut.map((what) => what.replace(/\d[\d,]*/, "N"))).toEqual([
    "N of what waits",
    "N of the landed units",
    "the diffs of N units",
    "N of the catches",
    "N of the changes of direction",
    "N of the incidents",
    "N of the rows",
    "N of the units",
  ]);
});
