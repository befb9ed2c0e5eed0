import { createFactory, eventually } from "@flywheel-factory/testing";
import { expect, test } from "vitest";
import { pauseAt, pauseAtLanding, reached, resume, WRITE } from "./drive-kit.js";
import { plannedFactory } from "./planned-factory.js";
import { walk } from "./view-kit.js";

const UNSEEN = "will not see this until you start it again";
const configSetSays = async (factory) => (await factory.flywheel("config", "set", "max_parallel", "2")).stderr;
const firstUnit = async (factory) => JSON.parse((await factory.flywheel("factory", "--json")).stdout).units[0];

test("the view names the gate that is running, and config set says that the drive will not see it", async () => {
  const [own, suite] = [`test -f a.txt && ${pauseAt("own")}`, pauseAtLanding("suite")];
  const factory = await createFactory({ config: { integration: { gates: [suite] } } });
  factory.write({ ".flywheel/hidden/secret.sh": pauseAt("hidden") });
  factory.addBrief("a", { gate: ["true", own], "gate[hidden]": "sh .flywheel/hidden/secret.sh" });
  const drive = factory.flywheel("drive");

  await reached(factory, "own");
  expect(await firstUnit(factory)).toMatchObject({ state: "measuring", why: `running gate: ${own}` });
  expect(await configSetSays(factory)).toContain(UNSEEN);
  resume(factory, "own");
  await reached(factory, "hidden");
  const { why } = await firstUnit(factory);
  expect(why).toMatch(/^running gate: hidden/);
  expect(why).not.toContain("secret");
  resume(factory, "hidden");
  await reached(factory, "suite");
  expect(await firstUnit(factory)).toMatchObject({ state: "landing", why: `running gate: ${suite}` });
  resume(factory, "suite");

  expect((await drive).exitCode).toBe(0);
  expect(await firstUnit(factory)).toMatchObject({ state: "done", workdir: null });
  expect(await configSetSays(factory)).toBe("");
});

test("config set says the same of a controller that rests between its rounds", async () => {
  const factory = await createFactory();
  factory.flywheel("controller", "--interval", "1h");
  await eventually(() => factory.events("health").length > 0);
  await expect.poll(() => configSetSays(factory), { timeout: 60_000 }).toContain(UNSEEN);
});

test("run warns of a gate that a unit in flight has too, and the view shows that unit's tree and log", async () => {
  const script = `${WRITE}; echo "at work"; [ $FLYWHEEL_TASK != a ] || ${pauseAt("work")}`;
  const factory = await plannedFactory([], { script });
  await factory.plan("a", { gate: "make check" });
  await factory.plan("b", { gate: ["test -f b.txt", "make check"] });
  const first = factory.ok("run", "a", "--worktree");
  await reached(factory, "work");

  const [workdir, base] = [factory.cellOf("a"), factory.git("rev-parse", "HEAD")];
  expect(await firstUnit(factory)).toMatchObject({ id: "a", workdir, base });
  expect(await factory.ok("factory", "--once")).toContain(` ${workdir}@${base.slice(0, 7)} `);
  await walk(factory, [
    ["l", "Unit(a, r1)", "following"],
    ["<esc> j l", "b has not run yet"],
  ]);
  const warnings = (await factory.ok("run", "b", "--worktree")).match(/^warning: gate.*/gm);
  expect(warnings).toEqual([expect.stringMatching(/gate 2 is shared with work in flight \(a\).*: make check$/)]);
  resume(factory, "work");
  expect(await first).not.toContain("is shared");
});
