import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brief } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { landedTasks, NOTE_PROMPT, WRITE } from "./drive-kit.js";
import { green, shippingFactory } from "./ship-kit.js";

const SECRET = "hunter2-hunter2";
const HOSTILE = `Fixes #12 @octocat <img src=x> [skip ci] ${SECRET}`;

test("a unit goes from a draft to a merge, past pending checks, with its text inert", async () => {
  const factory = await shippingFactory({ env: { DEPLOY_TOKEN: SECRET } });
  const { github, origin, exits, events, git } = factory;
  const text = `${brief(HOSTILE, { owns: "a.txt (new)", gate: "test -f a.txt" })}\n\`\`\`\`\n${HOSTILE}\n${"long ".repeat(15_000)}`;
  factory.write({ ".flywheel/briefs/a.txt": text });
  await factory.pass();
  origin.commit("main", "theirs.txt", "theirs\n");
  // The check is missing at first, then running.
  github.required = ["build"];
  const drafts = [];
  github.checksOn = () => (drafts.length < 3 ? [] : drafts.length < 5 ? [{ name: "build" }] : [green()]);
  github.intercept = (request, answer) => {
    if (/check-runs/.test(request)) drafts.push(github.pulls[0].draft);
    return answer();
  };

  const { stdout, stderr } = await exits(0, "ship", "a");
  expect(stdout.match(/^ship a \S+ \w+/gm)).toEqual(
    "preflight merge-base commit gates push pr ci merge landed closed".split(" ").map((step) => `ship a ${step}: ok`),
  );
  expect(stderr).toContain("#1 waits for build");
  expect(drafts.slice(0, 6)).toEqual(Array(6).fill(true));
  expect(events("landed")).toMatchObject([
    { commit: origin.git("rev-parse", "main"), tree: events("landing")[0].tree },
  ]);
  expect(events("landed")[0].unmeasured).toBeUndefined();
  expect([git("rev-parse", "main"), factory.read("theirs.txt")]).toEqual([origin.git("rev-parse", "main"), "theirs\n"]);
  expect(origin.git("branch", "--format=%(refname:short)")).toBe("main");
  expect(git("branch", "--list", "fw/a")).toBe("");
  const message = git("log", "-1", "--format=%B");
  expect(message).toMatch(/\(#1\)\n\nFlywheel-Task: a\nShipped-by: flywheel \S+ \(unit a, attempt r1, 1\/1 gates\)/);

  const [{ title, body }] = github.pulls;
  for (const words of [title, body, message]) expect(words).not.toMatch(/#12|@octocat|<img|\[skip ci|hunter2/);
  expect(body.replace(/```text\n.*?\n```/gs, "…").split("\n\n")).toEqual([
    "## `a`",
    ...["Brief", "Strength of the proof", "Readings", "Verdicts, newest first"].flatMap((heading) => [
      `**${heading}**`,
      "…",
    ]),
    "**Cost:** not reported, for 1 agent run",
  ]);
  expect(body).toMatch(
    /Do what the title says.*\[cut short\].*gate 1 passed .*: test -f a\.txt.*r1 inspected by drive: pass/s,
  );
  expect((await exits(0, "ship", "a")).stdout).toContain("a already landed");
  await exits(0, "verify", "--all", "--log");
});

test("drive --ship hands a red check's log to the worker, and lands through the same pull request", async () => {
  const script = `${NOTE_PROMPT}; ls > "$NOTES/$FLYWHEEL_TASK.files"; echo "$FLYWHEEL_ATTEMPT" > "$FLYWHEEL_TASK.txt"`;
  const factory = await shippingFactory({ script, env: { DEPLOY_TOKEN: SECRET } });
  const { github, origin, exits, events, notes } = factory;
  const log = `setting up\n\u001b[31mexpected 2, got 3\u001b[0m ${SECRET}\n##[error]Process completed with exit code 1.\ncleaning up`;
  github.checksOn = (commit) =>
    origin.git("ls-tree", "--name-only", commit, "a.txt") && origin.git("show", `${commit}:a.txt`) === "r1"
      ? [
          { name: "build (node 20.x)", conclusion: "failure", log },
          { name: "ci/lint", state: "error", log: "3 warnings" },
        ]
      : [green("build (node 20.x)"), green("ci/lint")];
  origin.commit("main", "theirs.txt", "theirs\n");
  factory.addBrief("a");
  factory.addBrief("b", { needs: "a" });

  await exits(0, "drive", "--ship");
  const prompt = readFileSync(join(notes, "a.c1"), "utf8");
  expect(prompt).toMatch(/build \(node 20\.x\).*\nexpected 2, got 3 \[masked\].*ci\/lint.*3 warnings/s);
  expect(prompt).not.toContain("cleaning up");
  expect(readFileSync(join(notes, "b.files"), "utf8")).toContain("theirs.txt");
  expect(events("ci_failed")).toMatchObject([{ task: "a", pr: 1, gates: ["build (node 20.x)", "ci/lint"] }]);
  expect(github.pulls.map(({ head }) => head)).toEqual(["fw/a", "fw/b"]);
  expect(github.pulls[0].body).toContain("r1 inspected by drive: rework");
  expect([landedTasks(origin), landedTasks(factory), factory.read("a.txt")]).toEqual([["a", "b"], ["a", "b"], "c1\n"]);
  await exits(0, "verify", "--all", "--log");

  factory.commit({ "mine.txt": "" });
  expect((await exits(1, "drive", "--ship")).stderr).toContain("your main has commits that the remote's lacks");
});

test("a moved base is measured again, and a conflict or a red gate there goes to the worker", async () => {
  const config = { integration: { gates: ["! cat c.txt poison.txt"] } };
  const { github, origin, exits, once, events, pass, read, cellOf } = await shippingFactory({
    config,
    script: WRITE,
  });
  await pass("a", "b", "c", "d");
  const moving = (name) => (answer) => origin.commit("main", name, "theirs\n") && answer();
  once(/check-runs/, moving("poison.txt"));
  expect((await exits(6, "ship", "a", "--requeue", "0")).stderr).toContain("main kept moving");
  once(
    /^PUT/,
    () => origin.commit("main", "b.txt", "theirs\n") && { status: 405, body: { message: "Base branch was modified." } },
  );
  await exits(0, "ship", "a", "--no-signature", "--title", "Closes #4");
  expect(new Set(events("landing").map(({ tree }) => tree)).size).toBe(3);
  expect(events("landed")[0].tree).toBe(events("landing")[2].tree);
  expect(origin.git("log", "-1", "--format=%B", "main").trim()).toBe("Closes #4 (#1)\n\nFlywheel-Task: a");

  expect((await exits(5, "ship", "b")).stderr).toContain("it conflicts with main in b.txt");
  expect(read(cellOf("b", "b.txt"))).toContain("<<<<<<<");
  expect((await exits(5, "ship", "c")).stderr).toContain("it fails when merged with main");
  origin.commit("main", "d.txt", "done\n");
  expect((await exits(0, "ship", "d")).stdout).toContain("d landed");
  expect(github.pulls).toHaveLength(1);
});

test("what is not the unit's fault spends no attempt, and says what to do", async () => {
  const factory = await shippingFactory({ ship: { required_checks: ["build"] } });
  const { github, origin, exits, once, events } = factory;
  const says = async (code, words, ...args) => expect((await exits(code, ...args)).all).toContain(words);
  factory.addBrief("b", { needs: "a" });
  await factory.pass("a");
  await says(2, "TASK is missing", "ship");
  await says(6, "b needs a, which has not landed", "ship", "b");
  await says(1, "no remote named fork", "ship", "a", "--remote", "fork");
  await says(1, "Not Found", "ship", "a", "--repo", "acme/other");
  await says(1, "origin has no branch next", "ship", "a", "--integration", "next");
  expect((await factory.start(["ship", "a"], { env: { GH_ENTERPRISE_TOKEN: "expired" } })).stderr).toContain(
    "gh auth login",
  );
  const theirs = origin.commit("fw/a", "theirs.txt", "");
  await says(6, "commits that flywheel did not put there", "ship", "a");
  origin.git("update-ref", "-d", "refs/heads/fw/a", theirs);

  Object.assign(github, { checksOn: () => [], ruled: ["docs"] });
  await says(8, "#1 still waits for build, docs", "ship", "a", "--ci-timeout", "1ms");
  await says(5, "a is in the middle of shipping", "drive");
  github.pulls[0].base = "release";
  await says(6, "#1 now goes into release", "ship", "a");
  github.pulls[0].base = "main";
  github.ruled = [];
  github.checksOn = () => [{ name: "build", conclusion: "skipped" }];
  await says(5, "skipped or cancelled on #1: build", "ship", "a");
  github.checksOn = () => [green(), { name: "audit", conclusion: "failure" }];
  await says(5, "audit failed on #1, and on main too", "ship", "a");
  once(/^PUT/, () => ({ status: 405, body: { message: "At least 1 approving review is required." } }));
  await says(6, "approving review", "ship", "--ignore-check", "audit", "a");
  expect([events("landing").length, events("ci_failed"), github.pulls.length]).toEqual([2, [], 1]);

  github.pulls[0].closed = { sha: origin.git("rev-parse", "fw/a") };
  await says(6, "#1 was closed", "ship", "a");
  await says(0, "#2 is ready", "ship", "a", "--no-merge", "--ignore-check", "audit");
  origin.commit("fw/a", "extra.txt", "");
  const commit = origin.merge(github.pulls[1]);
  await exits(0, "ship", "a");
  expect(events("landed")).toMatchObject([{ task: "a", commit, unmeasured: true }]);
  expect(events("dispatched")).toHaveLength(2);
});

test("a pull request has its worker's words and the brief's references, and nothing of a hidden gate", async () => {
  const script = `${WRITE}; echo "CAVEAT: callers must pass a zone"; echo "SUMMARY: Keep the zone of a date. Fixes #9"`;
  const factory = await shippingFactory({ script, ship: { required_checks: ["late"] } });
  const { github, origin, exits, events } = factory;
  const header = {
    owns: "a.txt (new)",
    gate: "test -f a.txt",
    "gate[hidden,tell]": "echo unseen-output; test -f a.txt # unseen",
  };
  factory.write({ ".flywheel/briefs/a.txt": `${brief("Build a", header)}\nCloses #7\n` });
  await factory.pass();

  factory.write({ ".git/hooks/commit-msg": '#!/bin/sh\ngrep -q ^SHOP- "$1" || { echo "name a ticket"; exit 1; }\n' });
  chmodSync(join(factory.dir, ".git/hooks/commit-msg"), 0o755);
  expect((await exits(6, "ship", "a", "--title", "Zones")).stderr).toMatch(
    /hook refuses.*name a ticket.*another --title/s,
  );
  expect([github.pulls, origin.git("branch", "--list", "fw/a")]).toEqual([[], ""]);

  // This check starts only on a ready pull request.
  github.checksOn = () => (github.pulls[0].draft ? [] : [green("late")]);
  await exits(0, "ship", "a", "--title", "SHOP-1 Zones", "--ci-timeout", "8s");
  const [{ title, body }, message] = [github.pulls[0], origin.git("log", "-1", "--format=%B", "main")];
  expect(body).toMatch(/^\*\*Caveats\*\*\s+> `` a: callers must pass a zone ``\n\nCloses #7\n.*Keep the zone/s);
  expect(body).toMatch(/gate 2 passed .*: hidden-gate \w+/);
  expect(message).toContain("\nCloses #7\n");
  expect([title, body, message].join()).not.toMatch(/unseen|Fixes #9/);

  factory.addBrief("b");
  await factory.pass();
  expect((await exits(5, "ship", "b")).stderr).toContain("name a ticket");
  expect(events("inspected").at(-1)).toMatchObject({
    task: "b",
    verdict: "rework",
    note: expect.stringContaining("SUBJECT:"),
  });
});
