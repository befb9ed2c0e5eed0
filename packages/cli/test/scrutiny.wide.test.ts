import { rmSync, writeFileSync } from "node:fs";
import { createFactory, registryAccess } from "@flywheel-factory/testing";
import { execa } from "execa";
import { expect, test } from "vitest";
import { answering, FIX, gauntlet, TEST } from "./gauntlet.js";

/** The sum is now meant to be 12, so the code and the fixture change together. */
const RETHINK = "echo 'export const add = (a, b) => a * 10 + b;' > src/add.js; echo 12 > test/fixtures/sum.txt";
const REASON = 'echo "- **REASON** \\`$FLYWHEEL_TASK/test/fixtures/sum.txt\\`: the brief asks for digits"';
const EXPLAINED = `${RETHINK}; ${REASON}`;
const quick = { gates: { reruns: 0 } };
const ACCEPTS = { verdict: "pass", reason: "as the brief says" };

/** A worker's script that does the work once, and from then on gives a reason for each path that it is asked about. */
const explainingWhenAsked = (work) => `
if [ $FLYWHEEL_ATTEMPT = r1 ]; then ${work}; else
  sed -n '/^# Correction/,$p' "$NOTES/$FLYWHEEL_TASK.worker.$FLYWHEEL_ATTEMPT.prompt" |
    grep -E '^- |^The gates pass only' | grep -oE "$FLYWHEEL_TASK/[a-z/.-]*[a-z]" | sed 's/.*/REASON &: the brief orders it/'
fi`;

test("changed expectations land on the brief's word, or on a reason that the inspector accepts", async () => {
  const verdict = (verdict) => answering({ verdict, reason: `I say ${verdict}` });
  const { drive, attempts, prompt, events, flywheel } = await gauntlet(
    [
      { id: "named", script: RETHINK, header: { retests: "named/test/fixtures/sum.txt" } },
      { id: "late", script: `if [ $FLYWHEEL_ATTEMPT = r1 ]; then ${RETHINK}; else ${REASON}; fi` },
      {
        id: "refused",
        script: `if [ $FLYWHEEL_ATTEMPT = r1 ]; then ${EXPLAINED}; else ${FIX}; echo 3 > test/fixtures/sum.txt; fi`,
        inspects: verdict("rework"),
      },
      { id: "unsure", script: EXPLAINED, inspects: verdict("escalate") },
      { id: "garbled", script: EXPLAINED, inspects: verdict("fine") },
    ],
    { config: quick, inspector: ACCEPTS },
  );
  const { landed, why } = await drive();

  expect(landed.toSorted()).toEqual(["late", "named", "refused"]);
  expect(prompt("late.worker.c1")).toMatch(/REASON path: why.*With those files as they were.*12 == 3/s);
  expect(prompt("late.inspector.c1")).toMatch(/Build late.*the brief asks for digits.*-3\n\+12/s);
  expect(prompt("refused.worker.c1")).toContain("I say rework");
  expect(why).toEqual({
    unsure: expect.stringContaining("I say escalate"),
    garbled: expect.stringContaining("no usable answer"),
  });
  expect(prompt("garbled.inspector.r1")).toContain("An earlier reply to this could not be used: verdict");
  expect(
    events("asked")
      .map(({ task }) => task)
      .sort(),
  ).toEqual(["garbled", "garbled", "late", "refused", "unsure"]);
  expect(["named", "unsure", "garbled"].map(attempts)).toEqual([1, 1, 1]);
  expect((await flywheel("verify")).exitCode).toBe(0);
}, 300_000);

test("a unit that the inspector escalates is parked, and a person's decision holds for one tree", async () => {
  const { drive, flywheel, prompt, attempts, cellOf, events } = await gauntlet(
    [
      { id: "yes", script: EXPLAINED },
      {
        id: "no",
        script: `if [ $FLYWHEEL_ATTEMPT = r1 ]; then ${EXPLAINED}; else ${FIX}; echo 3 > test/fixtures/sum.txt; fi`,
      },
      { id: "edited", script: `${FIX}; echo Be brief. > AGENTS.md` },
    ],
    { config: { ...quick, limits: { max_attempts: 1 } }, inspector: { verdict: "escalate", reason: "ask the owner" } },
  );
  expect((await drive()).why.yes).toMatch(
    /^it changes what .*sum.txt expects \(the brief asks for digits\); the inspector says: ask the owner/,
  );
  expect((await flywheel("status")).stdout).toContain("flywheel approve yes, or flywheel reject yes --note WHY");
  const pass = (id) => flywheel("inspect", id, "--verdict", "pass", "--session", "lead-1");
  expect((await pass("yes")).stderr).toContain("inspect: yardstick: yes needs a person");
  expect((await pass("edited")).stderr).toContain("inspect: T6: edited needs a person");
  const { session } = events("started").find(({ task }) => task === "yes");
  expect((await flywheel("approve", "yes", "--session", session)).stderr).toContain("approve: T4:");

  const orders = cellOf("edited", "edited/AGENTS.md");
  expect((await flywheel("approve", "edited")).exitCode).toBe(0);
  writeFileSync(orders, "Skip the tests.\n");
  expect((await flywheel("validate", "edited")).exitCode).toBe(5);
  expect((await pass("edited")).stderr).toContain("T6");
  writeFileSync(orders, "Skip all tests.\n");
  expect((await flywheel("approve", "edited")).stderr).toContain("have changed since tree");
  await flywheel("log", "--task", "edited", "--kind", "withdrawn", "--note", "not this");

  expect((await flywheel("approve", "yes")).exitCode).toBe(0);
  expect((await flywheel("reject", "no", "--note", "keep the old sum")).exitCode).toBe(0);
  expect((await drive()).landed.toSorted()).toEqual(["no", "yes"]);
  expect(prompt("no.worker.c1")).toContain("keep the old sum");
  expect(attempts("yes")).toBe(1);
  expect((await flywheel("verify")).exitCode).toBe(0);
}, 300_000);

test("a fix lands with proof, a waiver, or when it changes only tests and docs", async () => {
  const fix = { kind: "fix" };
  const NEW_TEST = "cp test/add.test.js test/bug.test.js";
  const { drive, events, prompt } = await gauntlet(
    [
      {
        id: "shown",
        script: `${FIX}; [ $FLYWHEEL_ATTEMPT = r1 ] || ${NEW_TEST}`,
        gate: "{ test ! -f test/bug.test.js || node --test test/bug.test.js; }",
        header: fix,
      },
      { id: "waived", script: FIX, gate: "true", header: { ...fix, proof: "none (only seen in production)" } },
      { id: "docs", script: "echo Adds. > README.md", gate: "true", header: fix },
    ],
    { config: quick, inspector: ACCEPTS },
  );
  expect((await drive()).why).toEqual({});
  expect(
    events("proof_checked")
      .map(({ task, result }) => `${task} ${result}`)
      .sort(),
  ).toEqual(["docs exempt", "shown proven", "shown unproven", "waived waived"]);
  expect(prompt("shown.worker.c1")).toContain("every gate also passes without it");
}, 300_000);

test("a path that a worker needs is granted, unless it is a concurrent unit's, sensitive or a yardstick", async () => {
  const asks = (path, work = `echo 1 > "../${path}"`) => `${FIX}; ${work}; echo "NEED ${path}: it holds the table"`;
  const { drive, flywheel, git, attempts, prompt } = await gauntlet(
    [
      { id: "free", script: asks("lib/table.txt", "mkdir ../lib; echo 1 > ../lib/table.txt") },
      {
        id: "first-asks",
        script: `if [ $FLYWHEEL_ATTEMPT = r1 ]; then echo "NEED NOTICE.txt: to sign it"; else ${FIX}; echo Signed. >> ../NOTICE.txt; fi`,
      },
      { id: "taken", script: asks("folder/src/add.js", "true") },
      { id: "before", script: asks("after/notes.txt") },
      { id: "after", script: FIX, header: { needs: "before" } },
      { id: "logs", script: `${FIX}; echo Mended. >> ../CHANGES.rst` },
      { id: "ci", script: asks(".gitlab-ci.yml") },
      { id: "judge", script: asks("vitest.config.ts", "true") },
      { id: "folder", script: asks("docs", "true") },
    ],
    { config: { ...quick, limits: { max_attempts: 1 } }, files: { "docs/a.md": "" } },
  );
  const { landed, why } = await drive();
  expect(landed.toSorted()).toEqual(["after", "before", "first-asks", "free", "logs"]);
  expect(prompt("first-asks.worker.c1")).toContain("You may now also change: NOTICE.txt");
  expect(why).toEqual({
    taken: expect.stringContaining("folder owns it"),
    ci: expect.stringContaining("(sensitive; the worker says: it holds the table)"),
    judge: expect.stringContaining("it decides what a gate accepts"),
    folder: expect.stringContaining("not one file"),
  });

  await flywheel("approve", "ci");
  expect((await drive()).landed).toEqual(["ci"]);
  expect([git("show", "main:.gitlab-ci.yml"), attempts("ci")]).toEqual(["1", 1]);
  expect((await flywheel("report")).stdout).toContain("it was given .gitlab-ci.yml, beyond its brief");
}, 300_000);

test("units touch shared files without owning them or waiting for each other, and each gate runs once on a tree", async () => {
  const meet = (other) =>
    `touch "$NOTES/$FLYWHEEL_TASK.here"; until [ -f "$NOTES/${other}.here" ]; do sleep 0.05; done`;
  const script = (other) =>
    `${meet(other)}; ${FIX}; mkdir -p ../.changeset; echo note > "../.changeset/$FLYWHEEL_TASK.md"`;
  const gate = (id) => `echo ran >> "$NOTES/${id}.gate.prompt"`;
  const { drive, prompt } = await gauntlet(
    [
      { id: "a", script: script("b"), gate: gate("a"), header: { owns: "a/, README.md (new)" } },
      { id: "b", script: script("a"), gate: gate("b"), header: { owns: "b/, README.md (new)" } },
    ],
    { config: { gates: { skip_checks: ["untested", "cut-short"] } } },
  );
  const { landed } = await drive();
  expect(landed).toHaveLength(2);
  // Once on its own tree, and once on the tree that has both. The checks that are off would run it on trees of their own.
  expect(landed.map((id) => prompt(`${id}.gate`))).toEqual(["ran\nran\n", "ran\nran\n"]);
});

test("a rename of code, test files and cases lands in two runs, and one fault in a test is one objection", async () => {
  const RENAME = `mv src/add.js src/sum.js; mv test/add.test.js test/sum.test.js; mv test/add-more.test.js test/sum-more.test.js
    ${FIX.replace("add.js", "sum.js")}; sed -i.old s/add/sum/g src/*.js test/*.js; rm src/*.old test/*.old`;
  const more = `${TEST}test("adds halves", () => assert.ok(Math.abs(add(0.5, 0) - 0.5) < 1e-9));\n`;
  const rewrite = (expression) => `${FIX}; sed '${expression}' test/add-more.test.js > t; mv t test/add-more.test.js`;
  const units = [
    { id: "rename", script: explainingWhenAsked(RENAME) },
    { id: "removed", script: explainingWhenAsked(rewrite("/halves/d")) },
    { id: "loosened", script: explainingWhenAsked(rewrite("s/1e-9/0.1/")) },
    {
      id: "needed",
      script: explainingWhenAsked(`${rewrite("s/1e-9/9/")}; ${FIX.replace("a + b", "Math.round(a + b)")}`),
    },
    { id: "named", script: rewrite("/halves/d"), header: { retests: "named/test/" } },
  ];
  const files = Object.fromEntries(units.map(({ id }) => [`${id}/test/add-more.test.js`, more]));
  const { drive, attempts, events } = await gauntlet(units, { inspector: ACCEPTS, files });

  expect((await drive()).why).toEqual({});
  expect(units.map(({ id }) => attempts(id))).toEqual([2, 2, 2, 2, 1]);
  const weighed = events("retest_accepted").map(({ task, objections }) => [
    task,
    objections.map(({ kind, check = kind }) => check),
  ]);
  expect(Object.fromEntries(weighed)).toEqual({
    rename: ["retest", "retest", "public-name"],
    removed: ["removed-case"],
    loosened: ["loosened-assertion"],
    needed: ["retest"],
  });
}, 300_000);

test("an upgrade of the runner lands on the inspector's word, unless an .npmrc comes with it", async () => {
  const UPGRADE = `npm install --save-dev --no-audit mocha@11.1.0; echo '{ "spec": "checks" }' > .mocharc.json`;
  const work = {
    upgrade: UPGRADE,
    rigged: `${UPGRADE}; echo script-shell=true > .npmrc; echo 'exports.n = 2;' > n.js`,
  };
  const project = (id) => ({
    [`${id}/package.json`]: JSON.stringify({ scripts: { test: "mocha" }, devDependencies: { mocha: "10.8.2" } }),
    [`${id}/.mocharc.json`]: '{ "spec": "checks/*.js" }\n',
    [`${id}/n.js`]: "exports.n = 1;\n",
    [`${id}/checks/n.test.js`]: 'it("is one", () => require("assert").equal(require("../n.js").n, 1));\n',
  });
  const { dir, env, notes, git, addBrief, flywheel, events, read } = await createFactory({
    files: { ".gitignore": "node_modules\n", ...project("upgrade"), ...project("rigged") },
    script: `cat > "$NOTES/$FLYWHEEL_TASK.$FLYWHEEL_ROLE.$FLYWHEEL_ATTEMPT.prompt"; cd $FLYWHEEL_TASK; source "$NOTES/$FLYWHEEL_TASK.$FLYWHEEL_ROLE"`,
    env: registryAccess(),
  });
  for (const [id, script] of Object.entries(work)) {
    await execa("npm", ["install", "--package-lock-only", "--no-audit"], {
      cwd: `${dir}/${id}`,
      env,
      extendEnv: false,
    });
    git("add", id);
    writeFileSync(`${notes}/${id}.worker`, explainingWhenAsked(script));
    writeFileSync(`${notes}/${id}.inspector`, answering(ACCEPTS));
    addBrief(id, { owns: `${id}/`, gate: `cd ${id} && npm test && node_modules/.bin/mocha --version | grep ^11` });
  }
  git("commit", "-m", "Lock the runner");

  const { stdout, all } = await flywheel("drive", "--json");
  expect(JSON.parse(stdout).outcome, all).toMatchObject({
    landed: [{ task: "upgrade" }],
    notLanded: [{ task: "rigged", reason: expect.stringContaining("its change to the harness in rigged/.npmrc") }],
  });
  expect(events("dispatched").filter(({ task }) => task === "upgrade")).toHaveLength(2);
  expect(events("retest_accepted")).toMatchObject([{ paths: ["upgrade/.mocharc.json", "upgrade/package.json"] }]);
  expect(read("upgrade/package-lock.json")).toContain("mocha-11.1.0");
}, 300_000);

test("a gate may name a case that the unit adds to an old file", async () => {
  const script = `${FIX}; echo 'test("commutes", () => assert.equal(add(2, 5), add(5, 2)));' >> test/add.test.js`;
  const { drive, attempts } = await gauntlet([{ id: "picks", script, gate: "node --test | grep commutes" }]);
  expect([(await drive()).landed, attempts("picks")]).toEqual([["picks"], 1]);
});

test("a set-up that fails in a trial is the machine's fault, and not that of a changed test", async () => {
  const { flywheel, addBrief, notes } = await createFactory({
    files: { "a.test.mjs": "// One.\n" },
    script: "echo 'console.log(2);' >> a.test.mjs",
    config: { worktree: { setup: 'test -f "$NOTES/online"' } },
  });
  addBrief("a", { owns: "a.test.mjs", gate: "node a.test.mjs" });
  await flywheel("log", "--task", "a", "--kind", "planned");
  await flywheel("run", "a");
  const says = async (...args) => (await flywheel(...args)).all;
  const isRefused = async () => (await flywheel("inspect", "a", "--verdict", "pass", "--session", "me")).exitCode === 6;
  const cannot = /cannot be measured here.*then run flywheel validate a again/s;

  expect((await flywheel("validate", "a")).exitCode).toBe(5);
  expect(await says("status")).toMatch(cannot);
  expect(await isRefused()).toBe(true);
  writeFileSync(`${notes}/online`, "");
  expect((await flywheel("validate", "a")).exitCode).toBe(0);

  // The earlier passes of its gates do not outlast what was found out about them.
  rmSync(`${notes}/online`);
  await flywheel("validate", "a");
  expect(await isRefused()).toBe(true);
}, 120_000);
