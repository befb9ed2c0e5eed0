import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cliIn, createFactory, createRepo } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { pauseAt, reached, resume, WRITE } from "./drive-kit.js";
import { at, file, goFactory, LEDGER } from "./go-ledger.js";

/** A user who stands in no repository. */
function user() {
  const { start, outside, env } = cliIn(createRepo());
  const fleet = (...args) => start(["fleet", ...args], { cwd: outside });
  const roots = async (verb) => JSON.parse((await fleet(verb, "--json")).stdout).roots;
  return { fleet, roots, start, env, outside, registry: join(env.HOME, ".config/flywheel/fleet.json") };
}

test("one table shows working, stuck, frozen, missing and broken factories, and needs no git", async () => {
  const { fleet, roots, env } = user();
  const script = `[ $FLYWHEEL_TASK = stuck ] || { ${pauseAt("work")}; ${WRITE}; }`;
  const busy = await createFactory({ name: "busy", script });
  const [frozen, gone, cleaned, broken, misset, plugged] = await Promise.all(
    ["frozen", "gone", "cleaned", "broken", "misset", "plugged"].map((name) => createFactory({ name })),
  );
  const old = goFactory({ [LEDGER]: file([JSON.stringify(at(1, "a", "planned"))]) });
  for (const { dir } of [busy, frozen, gone, cleaned, broken]) await fleet("add", dir);
  await fleet("add", old.dir, "--name", "工場\u001b[31m");

  for (const { dir } of [misset, plugged]) await fleet("add", dir);
  misset.write({ ".flywheel/config.json": "{bad" });
  const workers = [{ name: "default", adapter: "own", colour: "red" }];
  plugged.write({ ".flywheel/config.json": JSON.stringify({ version: 1, workers }) });

  busy.addBrief("stuck");
  await busy.flywheel("drive");
  busy.addBrief("a");
  const drive = busy.flywheel("drive");
  await reached(busy, "work");
  await frozen.flywheel("suspend", "--session", "ana", "--reason", "a holiday");
  rmSync(gone.dir, { recursive: true });
  rmSync(cleaned.ledger);
  writeFileSync(broken.ledger, `${readFileSync(broken.ledger)}{"seq":2,"kind":"note","prev":"0"}\n`);
  rmSync(join(env.PATH, "git"));

  expect(await roots("status")).toMatchObject([
    { name: "busy", path: busy.dir, state: "running", running: 1, andon: 1, passed: 0, health: "ok" },
    {
      name: "frozen",
      state: "frozen",
      running: 0,
      andon: 1,
      events: frozen.events().length,
      last: frozen.events().at(-1).ts,
    },
    { name: "gone", state: "missing", fix: "flywheel fleet remove gone" },
    { name: "cleaned", state: "missing", fix: expect.stringContaining("flywheel ledger restore") },
    { name: "broken", state: "broken", problem: expect.stringContaining("line 2") },
    { state: "broken", fix: `in ${old.dir}: flywheel ledger import` },
    { name: "misset", state: "broken", problem: expect.stringContaining("config.json is not valid JSON") },
    { name: "plugged", state: "idle", health: "none" },
  ]);
  const { stdout, exitCode } = await fleet("status");
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^NAME +EVENTS +RUNNING +PASSED +FINISHED +ANDON +STATE +HEALTH +LAST\n/);
  expect(stdout).toMatch(/^busy +\d+ +1 +0 +0 +1 +running +ok +\S+ ago$/m);
  expect(stdout).toMatch(/^工場 +(- +){5}broken/m);
  expect(stdout).toContain(`gone: ${gone.dir} is gone\n  fix: flywheel fleet remove gone`);

  resume(busy, "work");
  await drive;
  expect((await roots("status"))[0]).toMatchObject({ state: "idle", running: 0, events: busy.events().length });
});

test("a unit whose brief was deleted counts in the andon, as it does in the view", async () => {
  const { fleet, roots } = user();
  const factory = await createFactory({ name: "shop" });
  factory.addBrief("a");
  await factory.flywheel("log", "--task", "a", "--kind", "planned");
  await fleet("add", factory.dir);
  expect(await roots("status")).toMatchObject([{ andon: 0 }]);

  rmSync(join(factory.dir, ".flywheel/briefs/a.txt"));
  expect(await roots("status")).toMatchObject([{ state: "idle", andon: 1 }]);
  expect(JSON.parse((await factory.flywheel("factory", "--json")).stdout).andon).toMatchObject([{ task: "a" }]);
});

test("a factory is listed once, by its root, and two cannot share a name", async () => {
  const { fleet, roots, start, outside } = user();
  const [one, two, three] = await Promise.all(["shop", "shop", "blog"].map((name) => createFactory({ name })));
  expect((await fleet("status")).stdout).toContain("flywheel fleet add");
  await start(["fleet", "add"], { cwd: join(one.dir, ".flywheel") });
  expect((await fleet("add", one.dir)).exitCode).toBe(0);
  expect(await fleet("add", two.dir)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--name") });
  expect((await fleet("add", createRepo().dir)).stderr).toContain("has no factory yet");
  expect((await fleet("add", join(outside, "nowhere"))).stderr).toMatch(/nowhere.*\n {2}fix: /);
  expect(await roots("list")).toEqual([{ name: "shop", path: one.dir }]);

  await Promise.all([
    fleet("add", two.dir, "--name", "b"),
    fleet("add", three.dir),
    fleet("add", one.dir, "--name", "a"),
  ]);
  expect((await roots("list")).map(({ name }) => name).sort()).toEqual(["a", "b", "blog"]);
  await fleet("remove", "a");
  await fleet("remove", three.dir);
  expect(await fleet("remove", "a")).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("fleet list") });
  expect((await fleet("list")).stdout).toBe(`NAME  PATH\nb     ${two.dir}`);
  expect(one.events()).not.toEqual([]);
});

test("a list that was edited by hand is read, and one that cannot be is left as it is", async () => {
  const { fleet, roots, start, registry, outside } = user();
  const { dir } = await createFactory({ name: "shop" });
  mkdirSync(join(registry, ".."), { recursive: true });
  const own = { name: "far", path: "/far/away", colour: "red" };
  writeFileSync(registry, `\ufeff{"version": 1,\r\n"roots": [${JSON.stringify(own)}]}\r\n`);
  await fleet("add", dir);
  expect(JSON.parse(readFileSync(registry, "utf8"))).toEqual({ version: 1, roots: [own, { name: "shop", path: dir }] });

  for (const [text, said] of [
    ['{"roots": [', "JSON"],
    ['{"roots": [{"name": "a", "path": "here"}]}', "must be an absolute path at roots[0].path"],
    ['{"version": 2}', "version"],
  ]) {
    writeFileSync(registry, text);
    const { exitCode, stderr } = await fleet("add", dir);
    expect([exitCode, readFileSync(registry, "utf8")]).toEqual([1, text]);
    for (const part of [registry, said, "fix: "]) expect(stderr).toContain(part);
  }

  writeFileSync(registry, "");
  const elsewhere = join(outside, "new/fleet.json");
  await start(["fleet", "add", dir], { env: { FLYWHEEL_FLEET: elsewhere } });
  expect(JSON.parse(readFileSync(elsewhere, "utf8")).roots).toEqual([{ name: "shop", path: dir }]);
  expect(await roots("list")).toEqual([]);
});
