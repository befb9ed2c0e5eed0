import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { green, shippingFactory } from "./ship-kit.js";

test("a night's work is one pull request, measured with the base as it is now", async () => {
  const factory = await shippingFactory({ config: { integration: { gates: ["test ! -s poison.txt"] } } });
  const { github, origin, exits, once, events, git } = factory;
  const says = async (code, words, ...args) => {
    const { all } = await exits(code, "ship", ...args);
    expect(all).toContain(words);
    return all;
  };
  for (const id of ["a", "b"]) factory.addBrief(id);
  await exits(0, "drive", "--onto", "night");
  const night = git("rev-parse", "night");
  await says(6, "flywheel ship --branch night", "a");
  await says(1, "cannot be shipped into itself", "--branch", "main");
  await says(1, 'there is no branch "day"', "--branch", "day");
  origin.commit("next", "a.txt", "theirs");
  await says(6, "night conflicts with origin/next in a.txt", "--branch", "night", "--onto", "next");
  origin.commit("main", "poison.txt", "x");
  await says(5, "project gate 1 fails on night merged with origin/main", "--branch", "night");
  expect(github.pulls).toEqual([]);

  origin.commit("main", "poison.txt", "");
  github.checksOn = () => [{ name: "build", conclusion: "timed_out", log: "it hung" }];
  const red = await says(5, "build failed on #1", "--branch", "night");
  expect(factory.read(/read (\S+\.log)/.exec(red)[1])).toContain("it hung");
  const head = origin.git("rev-parse", "night");

  github.checksOn = () => [green()];
  const killed = factory.start(["ship", "--branch", "night"]);
  once(/^PUT/, (answer) => void (answer() && killed.kill("SIGKILL")));
  expect((await killed).stdout).toContain("ship night gates: skip");
  await says(0, "ship night landed: ok", "--branch", "night");
  expect([git("rev-parse", "main^2"), git("rev-parse", "main^2^"), git("rev-parse", "night")]).toEqual([
    head,
    night,
    night,
  ]);
  expect(github.pulls).toHaveLength(1);
  expect(github.pulls[0].body).toMatch(/Units: 2.*project gate 1 passed.*for 2 agent runs/s);
  expect(github.pulls[0].body.match(/^## `.*/gm).sort()).toEqual(["## `a`", "## `b`"]);
  await says(0, "has all that night has", "--branch", "night");

  // The check that the last pull request had is waited for only a while, and the repository's one way to merge is found.
  factory.addBrief("c");
  factory.write({ ".flywheel/briefs/c.txt": `${factory.read(".flywheel/briefs/c.txt")}\nCloses #7\n` });
  await exits(0, "drive", "--onto", "night");
  github.checksOn = (commit) => (commit === head ? [green()] : []);
  github.methods = ["squash"];
  await says(0, "#2 waits for build", "--branch", "night", "--ci-timeout", "8s");
  github.checksOn = () => [green()];
  expect([github.pulls[1].title, factory.read("c.txt")]).toEqual(["night: c", "done\n"]);
  expect(git("log", "-1", "--format=%B", "main")).toContain("Closes #7\n\nFlywheel-Task: c\n");
  // The squash has made another commit of c, and it still counts as there.
  factory.addBrief("d", { needs: "c" });
  await factory.pass();
  await says(0, "#3 is ready", "d", "--no-merge");
  expect(events("landed")).toHaveLength(3);
  await exits(0, "verify", "--all", "--log");
});

test("a branch is not pushed while any of its commits holds a secret, or the hook refuses its merge's message", async () => {
  const { commit, dir, exits, git, origin } = await shippingFactory();
  git("checkout", "-qb", "night");
  commit({ "token.txt": ["ghp", "M4deUpF0rTh1sTest0nlyM4deUpF0rTh1sTe"].join("_") });
  commit({ "token.txt": "gone\n" });
  expect((await exits(6, "ship", "--branch", "night", "--onto", "main")).all).toContain("token.txt has a secret");
  writeFileSync(join(dir, ".git/hooks/commit-msg"), '#!/bin/sh\necho "name a ticket"; exit 1\n', { mode: 0o755 });
  expect((await exits(6, "ship", "--branch", "night", "--onto", "main")).all).toMatch(/hook refuses.*name a ticket/);
  expect(origin.git("branch", "--list", "night")).toBe("");
});
