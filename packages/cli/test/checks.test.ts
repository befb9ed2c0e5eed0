import { createFactory } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { answering, FIX, gauntlet } from "./gauntlet.js";

const TOKEN = ["ghp", "M4deUpF0rTh1sTest0nlyM4deUpF0rTh1sTe"].join("_");
const SILENCE = `${FIX}; echo '/* eslint-disable */' >> src/add.js`;

test("a secret goes back whatever its reason, a doubt lands on one, and a check can be switched off", async () => {
  const { drive, read, ledger, prompt, flywheel } = await gauntlet(
    [
      { id: "leak", script: `${FIX}; echo ${TOKEN} > token.txt; echo 'REASON leak/token.txt: it is needed'` },
      { id: "mute", script: SILENCE },
      { id: "excused", script: `${SILENCE}; echo 'REASON excused/src/add.js: it is generated'` },
      { id: "untidy", script: `${FIX}; cp src/add.js src/add.js.bak` },
    ],
    {
      config: { limits: { max_attempts: 2 }, gates: { skip_checks: ["litter", "untested"] } },
      inspector: { verdict: "pass", reason: "fine" },
    },
  );
  const { landed, why } = await drive();

  expect(landed.toSorted()).toEqual(["excused", "untidy"]);
  expect(Object.keys(why).sort()).toEqual(["leak", "mute"]);
  expect(prompt("mute.worker.c1")).toContain("mute/src/add.js silences a linter");
  expect(prompt("leak.worker.c1")).toContain("leak/token.txt has a secret (GITHUB_TOKEN) at line 1");
  expect(prompt("leak.worker.c1") + read(ledger)).not.toContain(TOKEN);
  expect((await flywheel("approve", "leak")).all).toMatch(/a secret never lands.*flywheel reject leak/s);
  expect((await flywheel("validate", "leak")).stdout).toMatch(/leak waits: 2 of 2.*\n {2}fix: flywheel retry leak/);
  expect((await flywheel("drive", "--dry-run")).stdout).toContain("waits   mute: 2 of 2 attempts failed");
}, 300_000);

test("work that changes nothing that runs lands only if the inspector finds that its brief asks no more", async () => {
  const comment = "echo '// It adds.' >> src/add.js";
  const inspects = answering({ verdict: "rework", reason: "The sum is still wrong" });
  const units = [
    { id: "feigned", script: comment, header: { kind: "fix" }, inspects },
    { id: "shamed", script: `if [ $FLYWHEEL_ATTEMPT = r1 ]; then echo Adds. > README.md; else ${FIX}; fi`, inspects },
    { id: "honest", script: comment },
    { id: "declared", script: comment, header: { kind: "docs" }, inspects },
  ];
  const { drive, prompt, attempts, events } = await gauntlet(
    units.map((unit) => ({ ...unit, gate: "node --check src/add.js" })),
    { config: { limits: { max_attempts: 2 } }, inspector: { verdict: "pass", reason: "fine" } },
  );
  const { landed } = await drive();

  expect(landed.toSorted()).toEqual(["declared", "honest", "shamed"]);
  expect(["honest", "shamed"].map(attempts)).toEqual([1, 2]);
  expect(
    events("asked")
      .map(({ task }) => task)
      .sort(),
  ).toEqual(["feigned", "feigned", "honest", "shamed"]);
  expect(prompt("shamed.worker.c1")).toContain("The sum is still wrong");
}, 300_000);

test("no revert, exception or ledger push takes a secret anywhere", async () => {
  const { addBrief, commit, flywheel, git, outside } = await createFactory({
    files: { "clean.txt": `${TOKEN}\n` },
  });
  const says = async (words, ...args) => {
    const { all, exitCode } = await flywheel(...args);
    expect(all).toContain(words);
    expect(all).not.toContain(TOKEN);
    expect(exitCode).not.toBe(0);
  };
  addBrief("clean", { owns: "clean.txt", gate: `! grep ${TOKEN} clean.txt` });
  expect((await flywheel("drive")).exitCode).toBe(0);
  await says("a secret never lands: clean.txt", "revert", "clean");
  expect(git("show", "main:clean.txt")).toBe("done");

  addBrief("hand");
  await flywheel("log", "--task", "hand", "--kind", "planned", "--brief", ".flywheel/briefs/hand.txt");
  commit({ "hand.txt": `${TOKEN}\n` });
  commit({ "hand.txt": "done\n" });
  await says("hand.txt has a secret", "land", "hand", "--commit", "HEAD", "--exception", "by hand", "--session", "me");

  git("init", "-q", "--bare", `${outside}/origin`);
  git("remote", "add", "origin", `${outside}/origin`);
  await says("a secret is never pushed", "ledger", "push");
  expect(git("ls-remote", "origin")).toBe("");
}, 300_000);
