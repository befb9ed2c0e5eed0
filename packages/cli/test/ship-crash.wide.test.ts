import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { landedTasks, pauseAt, reached, resume } from "./drive-kit.js";
import { shippingFactory } from "./ship-kit.js";

/** Each request after which `ship` is killed: the forge has acted on it, and the answer never arrives. */
const REQUESTS = [/^POST pulls/, /check-runs/, /markPullRequestReady/, /^PUT/];

test("killed at every step, it ends with one pull request, one push and one merge", async () => {
  const gate = `[ -z "$FLYWHEEL_TASK" ] || ${pauseAt("gates")}`;
  const factory = await shippingFactory({ config: { integration: { gates: [gate] } } });
  const { github, origin, exits, once, events } = factory;
  await factory.pass("a");
  const hook = `#!/bin/sh\nread old new ref; echo $new >> "$NOTES/pushes"\ncase $new in 00000000*) ${pauseAt("delete")};; *) ${pauseAt("push")};; esac\n`;
  writeFileSync(join(github.bare, "hooks/post-receive"), hook, { mode: 0o755 });
  async function killedAt(point) {
    const child = factory.start(["ship", "a"]);
    await reached(factory, point);
    child.kill("SIGKILL");
    resume(factory, point);
    await child;
    await factory.flywheel("wait", "a");
  }

  await killedAt("gates");
  await killedAt("push");
  for (const request of REQUESTS) {
    const child = factory.start(["ship", "a"]);
    once(request, (answer) => void (answer() && child.kill("SIGKILL")));
    const { signal, all } = await child;
    expect(signal, `${request}: ${all}`).toBe("SIGKILL");
  }
  await killedAt("delete");
  expect(events("landed")).toEqual([]);

  await exits(0, "ship", "a");
  expect(github.requests.filter((request) => /^(POST pulls|PUT)/.test(request))).toEqual([
    "POST pulls",
    "PUT pulls/1/merge",
  ]);
  expect(factory.read("../notes/pushes").trim().split("\n")).toEqual([events("landing")[0].commit, "0".repeat(40)]);
  expect([landedTasks(origin), landedTasks(factory)]).toEqual([["a"], ["a"]]);
  expect(events("landed")).toMatchObject([{ commit: origin.git("rev-parse", "main") }]);
  await exits(0, "verify", "--all", "--log");
});

test("a drive holds a merged unit while a file of the user's keeps the local branch back", async () => {
  const factory = await shippingFactory();
  const { github, exits, once, events, git } = factory;
  factory.addBrief("a");
  once(/^PUT/, (answer) => {
    factory.write({ "a.txt": "mine" });
    return answer();
  });
  const { stdout } = await exits(5, "drive", "--ship");
  expect(stdout).toMatch(/#1 is merged, and .*a\.txt.*next: flywheel drive --ship/s);
  expect([factory.read("a.txt"), events("landed")]).toEqual(["mine", []]);
  git("clean", "-fq", "a.txt");
  await exits(0, "drive", "--ship");
  expect([github.pulls.length, landedTasks(factory), events("landed").length]).toEqual([1, ["a"], 1]);
});

test("a write whose answer is lost is not made twice", async () => {
  const { github, origin, exits, once, pass } = await shippingFactory({ ship: { draft: false } });
  await pass("a");
  once(/^POST pulls/, (answer) => answer() && { status: 502, body: "Bad Gateway" });
  once(/^PUT/, (answer) => void answer());
  await exits(0, "ship", "a");
  expect([github.pulls.length, landedTasks(origin)]).toEqual([1, ["a"]]);
});
