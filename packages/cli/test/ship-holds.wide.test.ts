import { openLedger } from "@flywheel-factory/ledger";
import { expect, test } from "vitest";
import { landedTasks } from "./drive-kit.js";
import { shippingFactory } from "./ship-kit.js";

async function expectHeld({ exits, github, origin, events }, why) {
  const readings = events("validated").length;
  expect((await exits(6, "ship", "a")).stderr).toMatch(why);
  expect([github.pulls, events("shipped"), events("validated").length]).toEqual([[], [], readings]);
  expect(origin.git("branch", "--format=%(refname:short)")).toBe("main");
  expect((await exits(6, "land", "a", "--merge")).all).toMatch(why);
}

test("a unit with no first article is not shipped until it is audited", async () => {
  const factory = await shippingFactory();
  await factory.pass("a");
  await factory.exits(0, "config", "set", "audit.first_article", "true");
  await expectHeld(factory, /no conforming first article/);
  await factory.exits(0, "audit", "a", "--session", "eyes");
  await factory.exits(0, "ship", "a");
  expect(landedTasks(factory.origin)).toEqual(["a"]);
});

test("a unit with an open finding is not shipped", async () => {
  const factory = await shippingFactory();
  await factory.pass("a");
  const [{ tree }] = factory.events("inspected");
  const said = { severity: "major", category: "correctness", path: "a.txt", line_no: 1, title: "Bad", observed: "So" };
  await openLedger(factory.ledger).append([
    { task: "a", kind: "review_finding", finding: "a-r1-1", round: 1, seat: "reviewer", tree, session: "r", ...said },
  ]);
  await expectHeld(factory, /no passing inspection/);
  expect((await factory.exits(6, "inspect", "a", "--verdict", "pass", "--session", "me")).stderr).toContain("a-r1-1");
});

test("a unit that awaits approval is not shipped until it has it", async () => {
  const factory = await shippingFactory();
  factory.addBrief("a");
  await factory.flywheel("drive", "--approve", "--no-land");
  await expectHeld(factory, /awaits approval/);
  await factory.exits(0, "approve", "a", "--session", "me");
  await factory.exits(0, "ship", "a");
  expect(landedTasks(factory.origin)).toEqual(["a"]);
});

test("a hold that comes while the pull request is open stops its merge, but not the record of one", async () => {
  const factory = await shippingFactory();
  const { exits, events, github, origin } = factory;
  await factory.pass("a");
  const [{ tree }] = events("inspected");
  github.intercept = async (request, answer) => {
    if (/check-runs/.test(request) && github.pulls.length > 0 && events("approval_requested").length === 0)
      await openLedger(factory.ledger).append([{ task: "a", kind: "approval_requested", tree }]);
    return answer();
  };
  expect((await exits(6, "ship", "a")).all).toContain("awaits approval");
  expect((await exits(6, "ship", "a")).all).toContain("awaits approval");
  expect(landedTasks(origin)).toEqual([]);
  origin.merge(github.pulls[0]);
  await exits(0, "ship", "a");
  expect(events("landed")).toMatchObject([{ commit: origin.git("rev-parse", "main") }]);
});
