import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createFactory, requireSandbox } from "@flywheel-factory/testing";
import { expect, test } from "vitest";

async function diagnose({ start }, options) {
  const { exitCode, stdout } = await start(["doctor", "--json"], options);
  const { ok, checks } = JSON.parse(stdout);
  expect(exitCode).toBe(ok ? 0 : 1);
  const failed = checks.filter(({ status }) => status === "fail");
  return { checks, fixes: Object.fromEntries(failed.map(({ name, fix }) => [name, fix])) };
}

test("a sound factory passes, and its agent is found without being run", async (context) => {
  requireSandbox(context);
  const factory = await createFactory({ worker: { adapter: "claude", command: undefined } });
  expect((await diagnose(factory)).fixes).toEqual({ agent: expect.stringContaining("npm install -g") });

  writeFileSync(join(factory.env.PATH, "claude"), '#!/bin/sh\ntouch "$NOTES/ran"\n', { mode: 0o755 });
  const { exitCode, stdout } = await factory.flywheel("doctor");
  expect(exitCode).toBe(0);
  for (const name of ["git", "config", "agent", "sandbox", "ledger"])
    expect(stdout).toMatch(RegExp(`^ok +${name} `, "m"));
  expect(stdout).toMatch(/disk +[\d.]+ GiB free for cells/);
  expect(existsSync(join(factory.notes, "ran"))).toBe(false);
});

test("each thing that is broken gets its fix, and hides none of the others", async () => {
  const factory = await createFactory();
  const { flywheel, write, ledger, outside, env } = factory;
  await flywheel("log", "--kind", "note", "--note", "true");
  writeFileSync(ledger, readFileSync(ledger, "utf8").replace('"true"', '"lies"'));
  write({ ".flywheel/config.json": "{ workers" });
  const { checks, fixes } = await diagnose(factory, { env: { XDG_STATE_HOME: ledger } });
  expect(fixes).toEqual({
    config: expect.stringContaining("correct it"),
    disk: expect.stringContaining("XDG_STATE_HOME"),
    ledger: expect.stringContaining("flywheel ledger restore"),
  });
  expect(checks).toContainEqual({ name: "agent", status: "skip", detail: "it needs a valid config" });

  expect(Object.keys((await diagnose(factory, { cwd: outside })).fixes)).toEqual(["git"]);
  rmSync(join(env.PATH, "git"));
  expect((await diagnose(factory)).fixes).toEqual({ git: "install git 2.38 or later" });
});

test.runIf(process.platform === "linux")(
  "a missing sandbox fails and nothing is run, unless it is optional",
  async () => {
    const factory = await createFactory();
    rmSync(join(factory.env.PATH, "bwrap"), { force: true });
    // It is set on a machine that really has none.
    delete factory.env.FLYWHEEL_SANDBOX;
    const fix = expect.stringContaining("install bubblewrap");
    const { checks, fixes } = await diagnose(factory);
    expect(fixes).toEqual({ sandbox: fix });
    expect(checks.at(-1)).toMatchObject({ name: "set-up", status: "skip" });
    await factory.flywheel("config", "set", "sandbox.mode", "auto");
    expect((await diagnose(factory)).checks).toContainEqual(expect.objectContaining({ status: "warn", fix }));
  },
);

test("the set-up, the build and the integration gates are tried in a confined cell", async (context) => {
  requireSandbox(context);
  const factory = await createFactory({
    config: {
      worktree: { setup: "touch installed" },
      gates: { prepare: "cp installed built" },
      integration: {
        gates: ["test -f README.md && touch tested", "cat README.md .env", 'touch "$HOME/escaped"'],
      },
    },
    files: { "README.md": "postgres://shop:dummy@localhost\n" },
  });
  factory.write({ ".env": "" });
  const recorded = factory.events().length;
  const { exitCode, stdout } = await factory.flywheel("doctor");
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/^ok +set-up +cp installed built .*\nok +gate +test -f README.md/m);
  expect(stdout).toMatch(
    /^fail +gate +cat .*\n +\| postgres:..shop:\[masked]@localhost\n +\| cat: .env: No such.*\n +fix: .*worktree.carry/m,
  );
  expect(stdout).toMatch(/^fail +gate +touch .*\n +\| touch: .*\n +fix: .*sandbox.writable/m);
  expect(factory.git("status", "--porcelain")).toBe("?? .env");
  expect(existsSync(join(factory.env.HOME, "escaped"))).toBe(false);
  expect(factory.events()).toHaveLength(recorded);
});

test("a set-up that fails is named, and no gate is tried", async () => {
  const integration = { gates: ['touch "$NOTES/ran"'] };
  const factory = await createFactory({ config: { worktree: { setup: "no-such-tool" }, integration } });
  expect((await diagnose(factory)).checks.slice(-2)).toMatchObject([
    { name: "set-up", status: "fail", output: [expect.stringContaining("no-such-tool: command not found")] },
    { name: "gate", status: "skip" },
  ]);
  expect(existsSync(join(factory.notes, "ran"))).toBe(false);
});
