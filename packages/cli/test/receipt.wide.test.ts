import { hash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cliIn, createFactory, createRepo, rechain } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { shippingFactory } from "./ship-kit.js";

const REF = "refs/flywheel/ledger";

async function exits(cli, exitCode, ...args) {
  const result = await cli.flywheel(...args);
  expect(result.exitCode, result.all).toBe(exitCode);
  return result;
}

const receiptOf = async (factory, task) => JSON.parse((await exits(factory, 0, "receipt", task)).stdout);

/** Another repository, with no factory, that can fetch from this one. */
function colleagueOf(factory, { fetch = true } = {}) {
  const clone = cliIn(createRepo());
  clone.git("remote", "add", "origin", factory.dir);
  const file = join(clone.outside, "receipt.json");
  const colleague = {
    ...clone,
    fetch: () => clone.git("fetch", "-q", "origin", "+main:refs/remotes/origin/main", `+${REF}:${REF}`),
    async check(exitCode, receipt, ...flags) {
      writeFileSync(file, typeof receipt === "string" || Buffer.isBuffer(receipt) ? receipt : JSON.stringify(receipt));
      return (await exits(clone, exitCode, "verify", "--receipt", file, ...flags)).all;
    },
  };
  if (fetch) colleague.fetch();
  return colleague;
}

async function landed(header = {}, setup = {}) {
  const factory = await createFactory(setup);
  factory.addBrief("a", header);
  await exits(factory, 0, "drive");
  return factory;
}

test("a receipt holds in a clone with no factory, however it was saved, once the ref and the commit are there", async () => {
  const factory = await landed();
  const brief = factory.read(".flywheel/briefs/a.txt");
  factory.write({ ".flywheel/briefs/a.txt": "edited since" });
  const out = join(factory.outside, "a.json");
  await exits(factory, 0, "receipt", "a", "--out", out);
  await exits(factory, 2, "receipt", "a", "--out", factory.ledger);
  const text = readFileSync(out, "utf8");
  const receipt = JSON.parse(text);
  expect(receipt).toMatchObject({ brief: { text: brief }, landing: { commit: factory.git("rev-parse", "main") } });
  expect(receipt.lines).toEqual(factory.events().filter(({ task }) => task === "a"));

  const { check, git, fetch, dir } = colleagueOf(factory, { fetch: false });
  const [, fix] = /fix: git (fetch \S+ \S+)/.exec(await check(8, text));
  git(...fix.split(" "));
  expect(await check(8, text, "--rerun")).toMatch(/does not have \w{40}.*nothing was run/s);
  fetch();
  const answer = await check(0, text);
  expect(answer).toMatch(/PASS ledger T10.*PASS a lines.*PASS a brief.*PASS a commit.*does not prove/s);
  const reordered = Object.fromEntries(Object.entries(receipt).reverse());
  const windows = `\ufeff${JSON.stringify(reordered, null, "\t").replaceAll("\n", "\r\n")}`;
  expect([await check(0, windows), await check(0, Buffer.from(windows, "utf16le"))]).toEqual([answer, answer]);
  expect(existsSync(join(dir, ".flywheel"))).toBe(false);

  expect(await check(8, text.slice(0, 200))).toContain("cannot be read as JSON");
  expect(await check(8, { ...receipt, flywheel_receipt: 2 })).toContain("upgrade flywheel");
  expect(await check(6, text.replace("{", '{"task":"b",'))).toContain('"task" a second time');
});

test("each edit is named, and runs nothing", async () => {
  const factory = await landed();
  const receipt = await receiptOf(factory, "a");
  const { check } = colleagueOf(factory);
  const line = (copy, kind) => copy.lines.find((each) => each.kind === kind);
  const edits = [
    [(r) => Object.assign(line(r, "inspected"), { session: "cto" }), /\(inspected\): session is "cto" .* be "drive"/],
    [(r) => r.lines.splice(r.lines.indexOf(line(r, "validated")), 1), /\(validated\) is left out/],
    [(r) => r.lines.unshift({ ...r.lines[0], seq: 1 }), /line 1 is not about a/],
    [(r) => r.lines.push(r.lines[0]), /repeated or out of order/],
    [(r) => Object.assign(r.brief, { text: "x", sha256: hash("sha256", "x") }), /FAIL a brief: its text hashes/],
    [(r) => Object.assign(r.landing, { gates: ["echo mine"] }), /landing.gates.0 is "echo mine"/],
    [(r) => Object.assign(r, { does_not_prove: [], signed: "\u001b[2J" }), /does_not_prove.0 .*signed is/s],
    [(r) => Object.assign(r, { ledger: "other" }), /names ledger other/],
    [(r) => Object.assign(r, { lines: null }), /was edited: lines/],
  ];
  for (const [edit, named] of edits) {
    const copy = structuredClone(receipt);
    edit(copy);
    const answer = await check(6, copy, "--rerun");
    expect(answer).toMatch(named);
    expect(answer).not.toContain("running in");
    expect(answer).not.toContain("\u001b");
  }
});

test("a unit under a stack's top is measured again on the top, with the ledger's commands shown first", async () => {
  const config = { integration: { gates: ["test ! -e $HOME/red"] }, gates: { prepare: "touch built", reruns: 0 } };
  const factory = await createFactory({ config, files: { ".gitignore": "built\n" } });
  for (const id of ["a", "b"]) factory.addBrief(id, { gate: `test -f ${id}.txt && test -f built` });
  await exits(factory, 0, "drive", "--no-land");
  expect((await exits(factory, 6, "receipt", "a")).stderr).toContain("it is passed");
  await exits(factory, 0, "land", "--all");
  const { task, head } = factory.events("landed").find((event) => event.head);
  const receipt = await receiptOf(factory, task);
  const { check, git, env, write } = colleagueOf(factory);
  const answer = await check(0, receipt, "--rerun");
  expect(answer).toContain(`running in a clean cell at ${head}`);
  expect(answer).toMatch(/prepare: touch built\n {2}i1: test ! -e.*\n {2}1: test -f.*rerun: gate 1 passes.*a stack/s);
  expect(git("worktree", "list").split("\n")).toHaveLength(1);

  write({ ".flywheel/config.json": '{"sandbox":{"mode":"off"}}' });
  writeFileSync(join(env.HOME, "red"), "");
  expect(await check(6, receipt, "--rerun", "--json")).toMatch(/sandbox off.*project gate 1 fails with rc=1/s);
});

test("a later audit, correction or revert outdates a receipt, and a clone that is behind cannot check the new one", async () => {
  const factory = await landed();
  const first = await receiptOf(factory, "a");
  const { check, fetch } = colleagueOf(factory);
  await exits(factory, 0, "audit", "a", "--session", "eyes");
  factory.git("commit", "--amend", "-qm", "Reworded");
  await exits(factory, 0, "land", "a", "--correct", "HEAD", "--reason", "reworded", "--session", "me");
  const commit = factory.git("rev-parse", "HEAD");
  await exits(factory, 0, "revert", "a");
  const second = await receiptOf(factory, "a");
  expect(second.landing).toMatchObject({ commit, corrected_from: first.landing.commit, reverted_by: "revert-a" });
  expect(await check(8, second)).toMatch(/ledger ends at.*fix: git fetch/s);
  fetch();
  expect(await check(6, first)).toMatch(/\(audited\) is left out.*\(reverted\) is left out/s);
  expect(await check(0, second, "--rerun")).toContain("note: it has been taken out again by revert-a");
  await check(0, await receiptOf(factory, "revert-a"));
});

test("a landing on an exception is inconclusive until a rerun measures it", async () => {
  const factory = await createFactory();
  factory.addBrief("a");
  await exits(factory, 0, "log", "--task", "a", "--kind", "planned", "--brief", ".flywheel/briefs/a.txt");
  factory.commit({ "a.txt": "by hand\n" });
  await exits(factory, 0, "land", "a", "--commit", "HEAD", "--exception", "no GPU", "--session", "me");
  const receipt = await receiptOf(factory, "a");
  const { check } = colleagueOf(factory);
  expect(await check(8, receipt)).toMatch(/INCONCLUSIVE a measured.*exception by me.*no GPU/s);
  expect(await check(0, receipt, "--rerun")).toContain("PASS a rerun: gate 1 passes");
});

test("a shipped unit's receipt is of the commit that the merge made", async () => {
  const factory = await shippingFactory();
  await factory.pass("a");
  await factory.exits(0, "ship", "a");
  const receipt = await receiptOf(factory, "a");
  expect(receipt.landing).toMatchObject({ commit: factory.origin.git("rev-parse", "main"), pr: 1, measured: true });
  await colleagueOf(factory).check(0, receipt, "--rerun");
});

test("a ledger that agrees with its receipt still answers to the rules, to git and to its chain", async () => {
  const factory = await landed();
  const honest = await receiptOf(factory, "a");
  const { check, fetch, git, commit } = colleagueOf(factory);
  const start = factory.git("rev-parse", "main^");
  factory.git("update-ref", "-d", REF);
  const forge = (line) => ({
    ...line,
    ...(line.kind === "validated" && { rc: 1 }),
    ...(line.kind.startsWith("land") && { commit: start }),
  });
  rechain(factory.ledger, (lines) => lines.map(forge));
  const forged = await receiptOf(factory, "a");
  fetch();
  const answer = await check(6, forged);
  expect(answer).toMatch(/FAIL a T3.*PASS a lines.*FAIL a commit: \w+ has tree/s);

  const subject = git("log", "-1", "--format=%s", REF);
  const bytes = readFileSync(factory.ledger, "utf8").replace('"rc":1', '"rc":0');
  git("update-ref", REF, commit({ "00.jsonl": bytes }, subject));
  expect(await check(6, honest)).toMatch(/FAIL ledger T10: refs\/flywheel\/ledger line \d+/);
});
