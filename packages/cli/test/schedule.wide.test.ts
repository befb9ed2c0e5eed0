import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cliIn, createFactory, createRepo, eventually, isAlive } from "@flywheel-factory/testing";
import { execa } from "execa";
import { parse } from "plist";
import { expect, onTestFinished, test } from "vitest";
import { landedTasks, pauseAt, reached, resume, WRITE } from "./drive-kit.js";

const AWKWARD = `it's "100%" $HOME & <é>`;

// The test's PATH has only these stand-ins, so the machine's own crontab and launchd are out of reach.
const CRONTAB = `[ ! -e "$HOME/denied" ] || { echo "You are not allowed to use this program" >&2; exit 1; }
if [ "$1" = - ]; then sleep 0.2; cat > "$HOME/crontab"
else cat "$HOME/crontab" 2>/dev/null || { echo "no crontab for you" >&2; exit 1; }; fi`;
const LAUNCHCTL = `case $1 in
print) test -e "$HOME/loaded";;
bootstrap) echo "$@" >> "$HOME/calls"; touch "$HOME/loaded";;
bootout) echo "$@" >> "$HOME/calls"; rm "$HOME/loaded";;
esac`;

async function scheduled(setup = {}, stateFolder = AWKWARD) {
  const factory = await createFactory({ name: AWKWARD, ...setup });
  const { PATH, HOME } = factory.env;
  Object.assign(factory.env, { XDG_STATE_HOME: join(factory.outside, "state", stateFolder) });
  for (const [name, script] of Object.entries({ crontab: CRONTAB, launchctl: LAUNCHCTL })) {
    writeFileSync(join(PATH, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const crontab = join(HOME, "crontab");
  return {
    ...factory,
    crontab,
    log: join(factory.dir, ".flywheel/schedule.log"),
    schedule: (...args) => factory.flywheel("schedule", ...args, "--scheduler", "cron"),
    /** Runs the crontab's last line as cron does: up to the first bare %, with the escapes of the others removed. */
    wake() {
      const line = readFileSync(crontab, "utf8").trimEnd().split("\n").at(-1);
      const [command] = line.replace(/^(\S+ ){5}/, "").split(/(?<!\\)%/);
      return bare("/bin/sh", "-c", command.replace(/\\([%\\])/g, "$1"));
    },
  };
}

function bare(...command) {
  const child = execa("/usr/bin/env", ["-i", ...command], { cwd: "/", reject: false, all: true });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

test("with no environment, the entry finishes what a killed drive left, and a second wake does not wait", async () => {
  const script = `if [ $FLYWHEEL_ATTEMPT = r1 ]; then ${WRITE}; ${pauseAt("first")}; exit; fi
    echo "$MODEL_KEY/$SHELL_KEY/$XDG_STATE_HOME" > "$NOTES/seen"; ${pauseAt("second")}`;
  const factory = await scheduled({
    script,
    env: { SHELL_KEY: "shell-secret" },
    config: { sandbox: { allow: ["MODEL_KEY", "SHELL_KEY"] } },
  });
  factory.addBrief("a");
  const drive = factory.flywheel("drive");
  const pid = await reached(factory, "first");
  drive.kill("SIGKILL");
  await drive;
  await eventually(() => expect(isAlive(pid)).toBe(false));
  await eventually(async () => expect((await factory.flywheel("recover")).stdout).toContain("MARK_LOST a"));
  factory.addBrief("b");

  const keys = join(factory.outside, `${AWKWARD}.keys`);
  writeFileSync(keys, `MODEL_KEY=file-secret\nNOTES=${factory.notes}\n`, { mode: 0o600 });
  const { name } = JSON.parse((await factory.schedule("install", "--keys-file", keys, "--json")).stdout);
  const folder = join(factory.env.XDG_STATE_HOME, "flywheel/schedule/cron", name);
  for (const path of [factory.crontab, ...readdirSync(folder).map((file) => join(folder, file))]) {
    expect(readFileSync(path, "utf8")).not.toContain("-secret");
  }

  const first = factory.wake();
  await reached(factory, "second");
  expect(await factory.wake()).toMatchObject({ exitCode: 0, all: "" });
  resume(factory, "second");
  expect(await first).toMatchObject({ exitCode: 0, all: "" });
  expect([landedTasks(factory), factory.events("dispatched").length]).toEqual([["a"], 2]);
  expect(readFileSync(join(factory.notes, "seen"), "utf8")).toBe(`file-secret//${factory.env.XDG_STATE_HOME}\n`);
  expect(readFileSync(factory.log, "utf8")).toMatch(/^woke at .*a landed/s);
  expect(factory.events("health")).toMatchObject([{ health: { stale_after: 30 * 60_000 } }]);
  expect(await factory.schedule("status")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/every 15m.*last wake: ended at/s),
  });

  rmSync(keys);
  await factory.wake();
  expect(await factory.schedule("status")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/keys is gone.*the last wake exited/s),
  });
});

test("--drive starts units, and a full log is cut", async () => {
  const factory = await scheduled();
  factory.addBrief("a");
  await factory.schedule("install", "--drive");
  writeFileSync(factory.log, `${"old\n".repeat(600_000)}latest\n`);
  await factory.wake();
  expect(landedTasks(factory)).toEqual(["a"]);
  expect(readFileSync(factory.log, "utf8")).toMatch(/^woke at/);
  expect(statSync(`${factory.log}.1`).size).toBe(1_000_000);
  expect(readFileSync(`${factory.log}.1`, "utf8").endsWith("latest\n")).toBe(true);
});

test("a backslash in the entry's path survives cron", async () => {
  const factory = await scheduled({}, String.raw`a\%b\\c`);
  await factory.schedule("install");
  expect(await factory.wake()).toMatchObject({ exitCode: 0, all: "" });
  expect(factory.events("health")).toHaveLength(1);
});

test("install and remove are idempotent, and keep every byte of the user's and of another factory's entries", async () => {
  const { schedule, crontab } = await scheduled();
  const other = cliIn(createRepo({ "a.txt": "" }, AWKWARD));
  await other.flywheel("init");
  const read = () => readFileSync(crontab, "latin1");
  const mine = "MAILTO=me\n\n# caf\xe9 \n0 3 * * * backup +\\%F\n\n";
  writeFileSync(crontab, mine, "latin1");

  await Promise.all([schedule("install"), schedule("install", "--dir", other.dir, "--every", "6h")]);
  const both = read();
  expect(both.match(/ # flywheel-schedule flywheel-[\w-]+-[0-9a-f]{8}\n/g)).toHaveLength(2);
  await schedule("install");
  expect(read()).toBe(both);
  await schedule("install", "--every", "24h");
  expect(read()).toBe(both.replace("*/15 * * * *", "0 0 * * *"));

  expect((await schedule("remove")).stdout).toMatch(/^removed /);
  expect(read()).toBe(mine + both.match(/^0 \*\/6 \* \* \* .*\n/m)[0]);
  expect(await schedule("remove")).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("not installed") });
  expect((await schedule("status")).exitCode).toBe(1);
  await schedule("remove", "--dir", other.dir);
  expect(read()).toBe(mine);
});

test("what cannot be scheduled is refused with a fix, and nothing is written", async () => {
  const { schedule, start, crontab, env, dir, outside } = await scheduled();
  const open = join(outside, "open.keys");
  writeFileSync(open, "", { mode: 0o644 });
  const refuses = async (exitCode, said, running) =>
    expect(await running).toMatchObject({ exitCode, stderr: expect.stringMatching(`${said}.*\n  fix: `) });
  const install = ["schedule", "install", "--scheduler", "cron"];

  for (const verb of ["install", "status", "remove"]) await refuses(2, "--fleet", schedule(verb, "--fleet"));
  for (const every of ["30s", "2d"]) await refuses(2, "from 1m to 24h", schedule("install", "--every", every));
  for (const every of ["90s", "45m", "5h"]) await refuses(2, "cannot keep", schedule("install", "--every", every));
  await refuses(2, "not a file", schedule("install", "--keys-file", "nowhere"));
  await refuses(2, "other users", schedule("install", "--keys-file", open));
  await refuses(1, "no factory", schedule("install", "--dir", createRepo().dir));
  await refuses(
    2,
    "cannot hold",
    start(install, { env: { XDG_STATE_HOME: `${outside}/${"%".repeat(250)}/`.repeat(2) } }),
  );
  await refuses(6, "inside", start(install, { env: { FLYWHEEL_INSIDE: encodeURIComponent(dir) } }));
  writeFileSync(join(env.HOME, "denied"), "");
  await refuses(1, "crontab -l failed: You are not allowed", schedule("install"));
  rmSync(join(env.PATH, "crontab"));
  await refuses(1, "crontab is not on PATH", schedule("install"));
  expect(existsSync(crontab)).toBe(false);
});

test("launchd gets a property list whose program works, loaded again only if it changes", async () => {
  const factory = await scheduled();
  const schedule = (...args) => factory.flywheel("schedule", ...args, "--scheduler", "launchd", "--json");
  factory.addBrief("a");
  await schedule("install");
  await schedule("install", "--every", "45m");
  const label = `io.github.suzworx.${JSON.parse((await schedule("install", "--every", "45m", "--drive")).stdout).name}`;
  const path = join(factory.env.HOME, "Library/LaunchAgents", `${label}.plist`);
  const job = parse(readFileSync(path, "utf8"));
  expect(job).toEqual({ Label: label, StartInterval: 2700, ProgramArguments: ["/bin/sh", expect.any(String)] });
  await bare(...job.ProgramArguments);
  expect([landedTasks(factory), (await schedule("status")).exitCode]).toEqual([["a"], 0]);

  await schedule("remove");
  expect([existsSync(path), existsSync(job.ProgramArguments[1])]).toEqual([false, false]);
  const domain = `gui/${process.getuid()}`;
  const calls = `bootstrap ${domain} ${path}\nbootout ${domain}/${label}\n`;
  expect(readFileSync(join(factory.env.HOME, "calls"), "utf8")).toBe(calls.repeat(2));
});

test("a round takes a --health-every that is longer than Node's timers", async () => {
  const { flywheel } = await createFactory();
  expect(await flywheel("controller", "--once", "--health-every", "30d")).toMatchObject({ exitCode: 0, stderr: "" });
});
