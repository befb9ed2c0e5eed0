import { brief, createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { openPage } from "./report-kit.js";

const [SCHEMA, ROUTES] = ["schema", "routes"].map((end) => `checkout-service-public-api-version-two-${end}`);

test("at 320 pixels the page cuts no id, labels a gate's output, and has the timeline as text", async (context) => {
  const factory = await createFactory({ config: { limits: { max_attempts: 1 } } });
  const add = (id, header) =>
    factory.write({ [`.flywheel/briefs/${id}.txt`]: brief(id, { owns: `${id}.txt (new)`, ...header }) });
  add(SCHEMA, { gate: `test -f ${SCHEMA}.txt` });
  add(ROUTES, { needs: SCHEMA, gate: `cat ${ROUTES}.txt; false` });
  await factory.flywheel("drive");
  await factory.flywheel("report", "--html", "night.html");
  const { page, overflow } = await openPage(context, factory, "night.html");
  const texts = (selector) => page.locator(selector).allInnerTexts();

  expect(await overflow()).toBe(0);
  const cut = await page.$$eval("main .id", (ids) => ids.filter((id) => id.scrollWidth > id.clientWidth).length);
  expect(cut).toBe(0);
  expect(await texts(".lane .id, .graph .id")).toEqual([SCHEMA, ROUTES, SCHEMA, ROUTES]);
  const linesOfCost = await page.$eval("nav a:last-child b", (figure) => {
    const range = document.createRange();
    range.selectNodeContents(figure);
    return [figure.textContent, range.getClientRects().length];
  });
  expect(linesOfCost).toEqual(["unknown", 1]);

  expect((await texts("#inbox figure")).at(-1)).toMatch(/^Output of the gate: cat \S+; false\s+done$/);
  expect(await texts("#inbox .hint")).toEqual([`all of it: flywheel logs ${ROUTES} --gate 1`]);
  expect(await texts("#inbox h3, #landed .name")).toEqual([ROUTES, SCHEMA]);
  expect((await texts(".as-text")).join()).toMatch(
    /-schema landed\n.*\d\d:\d\d\S* agents at work, .*merge queue.*-routes/s,
  );
});
