import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { addIssue, addNote, startGitLab } from "@flywheel-factory/testing/forges";
import { expect, test } from "vitest";
import { landedTasks, NOTE_PROMPT } from "./drive-kit.js";
import { report, unit } from "./planning.js";
import { green, shippingFactory } from "./ship-kit.js";

const until = (read) => expect.poll(read, { timeout: 90_000, interval: 50 });

test("pull requests wait for reviews side by side at no cost, and go through the forge's queue", async () => {
  const script = `${NOTE_PROMPT}; echo "$FLYWHEEL_ATTEMPT" > "$FLYWHEEL_TASK.txt"`;
  const factory = await shippingFactory({ script, ship: { poll: "50ms" } });
  const { github, origin, scene, events, exits } = factory;
  Object.assign(github, { needsApproval: true, hasQueue: true });
  factory.addBrief("a");
  factory.addBrief("b", { "gate[hidden]": "echo unseen; test -f b.txt" });
  expect((await exits(5, "drive", "--ship")).stdout).toMatch(
    /#1 waits for a review.*#2 waits for a review.*--ship --watch/s,
  );
  const [a, b] = ["fw/a", "fw/b"].map((head) => github.pulls.find((pull) => pull.head === head));
  const waits = (task) => events("pull_waits").flatMap((event) => (event.task === task ? event.for : []));

  // Neither a base that moves nor a stranger has anything run or recorded.
  origin.commit("main", "theirs.txt", "");
  scene.review(a.number, "stranger", "request-changes", "No");
  const { length } = events();
  await exits(5, "drive", "--ship");
  expect(events()).toHaveLength(length);

  const drive = factory.start(["drive", "--ship", "--watch"]);
  b.body = "My own words";
  scene.review(b.number, "acme", "approve", "");
  addNote(github, b, { author: "dev", body: "reject Count again" });
  await until(() => waits("b")).toHaveLength(2);
  expect(factory.read("../notes/b.c1")).toMatch(/Request 1, by dev:\s+```\nreject Count again/);
  expect(b.notes.at(-1)).toMatchObject({ author: "bot", body: expect.not.stringContaining("unseen") });
  // The approval was of the earlier work.
  expect([b.body, b.isQueued, waits("b")]).toEqual(["My own words", undefined, ["review", "review"]]);

  scene.review(a.number, "dev", "approve", "");
  await until(() => waits("a").at(-1)).toBe("queue");
  a.isQueued = false;
  await until(() => waits("a").at(-1)).toBe("merge");
  drive.kill("SIGINT");
  await drive;
  const shipping = factory.start(["ship", "a"]);
  await until(() => a.isQueued).toBe(true);
  factory.once(/^GET pulls\/\d$/, (answer) => origin.merge(a) && answer());
  expect((await shipping).exitCode).toBe(0);
  expect([events("landed").length, events("landed")[0].unmeasured, factory.read("a.txt")]).toEqual([
    1,
    undefined,
    "r1\n",
  ]);
  await exits(0, "verify", "--all", "--log");
});

test("a check that fails during a review goes to the worker, and is waited for after each push", async () => {
  const script = `${NOTE_PROMPT}; echo "$FLYWHEEL_ATTEMPT" > a.txt`;
  const factory = await shippingFactory({ script });
  const { github, origin, scene, events, exits } = factory;
  Object.assign(github, { needsApproval: true, checksOn: () => [] });
  factory.addBrief("a");
  await exits(5, "drive", "--ship");
  const [first, base] = ["fw/a", "main"].map((branch) => origin.git("rev-parse", branch));

  // One that fails on the base too leaves the review to go on.
  github.checksOn = () => [{ name: "audit", conclusion: "failure" }];
  const { length } = events();
  await exits(5, "drive", "--ship");
  expect(events()).toHaveLength(length);

  const looks = new Map();
  github.checksOn = (commit) => {
    if (commit === base) return [];
    if (commit === first) return [{ name: "lint", conclusion: "failure", log: "a.txt is untidy" }];
    looks.set(commit, (looks.get(commit) ?? 0) + 1);
    return looks.get(commit) > 20 ? [green("lint")] : [];
  };
  await exits(5, "drive", "--ship");
  expect(factory.read("../notes/a.c1")).toContain("a.txt is untidy");

  origin.commit("main", "theirs.txt", "");
  scene.review(1, "dev", "approve", "");
  await exits(0, "drive", "--ship");
  const passes = events("shipped").filter(({ step, result }) => step === "ci" && result === "ok");
  expect(passes.map(({ note }) => note)).toEqual(["no check ran", "lint", "lint"]);
});

test("on GitLab, comments decide for an issue, and an edit, a close or no label withdraws its work", async () => {
  const planner = `echo "$HTTP_PROXY" > "$NOTES/proxy"; cat "$NOTES/plan$(grep -o -m1 'issue #[0-9]*' | cut -d'#' -f2)"`;
  const worker = `${NOTE_PROMPT}; echo done > "\${FLYWHEEL_TASK##*-}.txt"; [ "$FLYWHEEL_TASK" != doubt ] || echo "NOT DONE: the docs"`;
  const script = `if [ $FLYWHEEL_ROLE = planner ]; then ${planner}; else ${worker}; fi`;
  const factory = await shippingFactory({ start: startGitLab, script, ship: { poll: "50ms" } });
  const { github: gitlab, origin, scene, events, exits } = factory;
  function file(id, by) {
    const issue = addIssue(gitlab, "stranger", `Build ${id}`, "Please");
    writeFileSync(join(factory.notes, `plan${issue.number}`), report([unit(id)]));
    scene.label(issue.number, "fw", by);
    return issue;
  }
  const [doubt, gone, early, unasked] = [
    file("doubt", "dev"),
    file("gone", "dev"),
    file("early", "dev"),
    file("unasked", "stranger"),
  ];
  scene.edit(early.number, "Something else");
  const stateOf = ({ notes }) => notes[0]?.body ?? "";
  const pullOf = (id) => gitlab.pulls.findLast(({ head }) => head.endsWith(id));

  const drive = factory.start(["drive", "--issues", "fw", "--watch"]);
  await until(() => doubt.notes[1]?.body).toMatch(/needs a decision.*the docs/s);
  await until(() => stateOf(gone)).toContain("waits for a review");
  expect([stateOf(early), unasked.notes]).toEqual([expect.stringContaining("edited since it was labelled"), []]);
  // The planner's requests go through the sandbox's own proxy, which has a list of hosts.
  expect(factory.read("../notes/proxy").trim()).not.toBe(factory.env.HTTP_PROXY);

  // Once all is read, a poll is one request for the issues, and five for each pull request that waits.
  const lastPoll = () =>
    gitlab.requests
      .join("\n")
      .split(/^GET projects\/1\/issues\?.*$/m)
      .at(-2)
      .trim()
      .split("\n");
  await until(lastPoll).toEqual([
    ...Array(4).fill(expect.stringContaining("merge_requests/1")),
    expect.stringContaining("/statuses"),
  ]);

  for (const author of ["stranger", "dev"])
    addNote(gitlab, doubt, { author, body: author === "dev" ? "reject Write them" : "approve" });
  await until(() => doubt.notes[4]?.body).toContain("needs a decision");
  expect(factory.read("../notes/doubt.c1")).toContain("Write them");
  addNote(gitlab, doubt, { author: "dev", body: "approve" });
  // Nothing protects the branch, and an issue's work still waits for a person.
  await until(() => stateOf(doubt)).toContain("waits for a review");
  addNote(gitlab, pullOf("doubt"), { author: "bot", body: "approve" });
  await until(() => doubt.isOpen).toBe(false);
  expect(events("approved")).toMatchObject([{ task: "doubt", session: "dev" }]);

  scene.edit(gone.number, "Something else");
  await until(() => stateOf(gone)).toContain("edited since it was labelled");
  expect([gitlab.pulls[0].closed, origin.git("branch", "--list", "fw/*")]).toEqual([{ sha: expect.any(String) }, ""]);
  expect(gitlab.pulls[0].notes.at(-1).body).toMatch(/has closed this.*edited since it was labelled/);
  for (const issue of [gone, early]) scene.label(issue.number, "fw", "dev");
  for (const issue of [gone, early]) await until(() => stateOf(issue)).toContain("waits for a review");
  gone.isOpen = false;
  early.labellings.length = 0;
  await until(() => [stateOf(gone), stateOf(early)].join()).toMatch(/was closed.*label was taken off/s);
  drive.kill("SIGINT");
  await drive;
  expect(
    events("withdrawn")
      .map(({ task }) => task)
      .sort(),
  ).toEqual(["early", "gone", "issue-102-2-gone"]);
  expect([landedTasks(origin), gitlab.pulls.filter(({ closed }) => !closed)]).toEqual([["doubt"], []]);
  await exits(0, "verify", "--all", "--log");
});

test("a plugin adds a forge", async () => {
  const forge = (more) => `export default { name: "acme", ${more}, open: async ({ path }) => ({ issues: {
    get: async (number) => ({ number, title: "From " + path, body: "", url: "acme:" + number }) } }) };`;
  const manifest = JSON.stringify({ name: "flywheel-forge-acme", type: "module", main: "index.js" });
  const { write, exits, git, events } = await shippingFactory();
  write({ "../plugin/package.json": manifest, "../plugin/index.js": forge("apiVersion: 2") });
  expect((await exits(1, "plugins", "link", "../plugin")).stderr).toContain("its apiVersion is 2");
  write({ "../plugin/index.js": forge("apiVersion: 1, hosts: /^acme\\.test$/") });
  expect((await exits(0, "plugins", "link", "../plugin")).stdout).toContain("the forge acme");
  git("remote", "set-url", "origin", "git@acme.test:team/shop.git");
  await exits(0, "brief", "a", "--from-issue", "3", "--owns", "a.txt (new)", "--gate", "test -f a.txt");
  expect(events("planned")).toMatchObject([{ title: "From team/shop" }]);
});
