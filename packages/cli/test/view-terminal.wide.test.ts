import { readFileSync, renameSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { CLI, createFactory, eventually, tempDir } from "@flywheel-factory/testing";
import { linkProgram } from "@flywheel-factory/testing/programs";
import { execaSync } from "execa";
import stringWidth from "string-width";
import { expect, onTestFinished, test } from "vitest";
import { pauseAt, reached, resume, WRITE } from "./drive-kit.js";

/** A tmux server that is private to the test. Each of its windows is a shell in the factory. */
function terminalsOf(factory, context) {
  for (const name of ["tmux", "stty"]) linkProgram(context, factory.env, name);
  const socket = join(tempDir(), "tmux");
  const options = { env: { ...factory.env, LANG: "C.UTF-8" }, extendEnv: false, cwd: factory.dir };
  const tmux = (...args) => execaSync("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...args], options).stdout;
  onTestFinished(() => void tmux("kill-server"));
  return (name) => {
    tmux("new-session", "-d", "-s", name, "-x", "80", "-y", "24", "bash --norc", ";", "set", "-g", "status", "off");
    const screen = () => tmux("capture-pane", "-p", "-t", name);
    const press = (...keys) => tmux("send-keys", "-t", name, "--", ...keys);
    return {
      screen,
      press,
      /** Runs flywheel, noting its pid, and then its exit code and whether the terminal's modes are as before. */
      run: (args = "") =>
        press(
          `modes=$(stty -g); sh -c 'echo $$ > "$NOTES/${name}.pid"; exec node "$0" ${args}' '${CLI}'; ` +
            `echo "exit $? $([ "$modes" = "$(stty -g)" ] && echo restored)"`,
          "Enter",
        ),
      pid: () => Number(readFileSync(join(factory.notes, `${name}.pid`), "utf8")),
      shows: (wanted) => eventually(() => expect(screen()).toMatch(wanted)),
      paste(text) {
        tmux("set-buffer", text, ";", "paste-buffer", "-p", "-t", name);
      },
      resize: (width, height) => tmux("resize-window", "-t", name, "-x", String(width), "-y", String(height)),
      modes: () => tmux("display", "-p", "-t", name, "#{alternate_on} #{cursor_flag} #{wrap_flag}"),
      title: () => tmux("display", "-p", "-t", name, "#{pane_title}"),
    };
  };
}

const VIEWS = "Andon Inbox Queue Workers Events Lines Tree Health Learnings Checkpoints Pulse Metrics Ctx Units".split(
  " ",
);

test("in tmux, during a drive, the view follows the line at both sizes, and an answer from it lands a unit", async (context) => {
  const factory = await createFactory({
    script: `case $FLYWHEEL_TASK.$FLYWHEEL_ATTEMPT in
      asks.r1) echo "QUESTION: Tabs or spaces?" ;;
      slow.r1) printf '\\033]2;taken\\007\\033[2J翻訳中🎉 first\\n'; ${pauseAt("first")}; echo second; ${pauseAt("second")}; ${WRITE} ;;
      *) ${WRITE} ;; esac`,
  });
  const terminal = terminalsOf(factory, context);
  const [view, drive] = ["view", "drive"].map(terminal);
  view.run();
  await view.shows("No units yet");

  for (const id of ["asks", "slow"]) factory.addBrief(id);
  drive.run("drive --watch");
  await reached(factory, "first");
  await drive.shows(/╭─+ flywheel drive[\s\S]*TASK +STAGE[\s\S]*slow +running .*翻訳中🎉 first/);
  await view.shows(/a drive is at work[\s\S]*asks +blocked .*Tabs or spaces[\s\S]*slow +running .*翻訳中🎉 first/);
  // The log's age is the silence, for the view and for the drive alike.
  const earlier = new Date(Date.now() - 200_000);
  utimesSync(join(factory.dir, ".flywheel/runs/slow.r1.log"), earlier, earlier);
  for (const each of [view, drive]) await each.shows(/slow +running .*silent +its agent has shown nothing for 3m/);
  const { units } = JSON.parse((await factory.flywheel("factory", "--json")).stdout);
  expect(units.find(({ id }) => id === "slow").why).toBe("its agent has shown nothing for 3m, since: 翻訳中🎉 first");
  expect(view.title()).not.toBe("taken");

  for (const [width, height] of [
    [200, 60],
    [80, 24],
  ]) {
    view.resize(width, height);
    for (const name of VIEWS) {
      view.press(`:${name.toLowerCase()}`, "Enter");
      await eventually(() => {
        const lines = view.screen().split("\n");
        expect(lines[5]).toContain(` ${name}(`);
        expect(lines.join()).not.toContain("Reading…");
        expect(lines.slice(5, -2).map((line) => stringWidth(line))).toEqual(Array(height - 7).fill(width));
      });
    }
  }

  view.press(":slow", "Enter", "l");
  await view.shows(/first[\s\S]*following/);
  resume(factory, "first");
  await view.shows(/first.*\n│ second/);
  resume(factory, "second");

  view.paste("xy");
  view.press(":asks", "Enter", "m");
  await view.shows("Your answer to asks");
  view.paste("Spaces");
  view.press("Enter");
  await view.shows('Answer asks with "Spaces"? [y/N]');
  view.press("y", ":u", "Enter");
  await view.shows(/Units: +2 landed/);
  expect(factory.events("withdrawn")).toEqual([]);

  view.press("q");
  await view.shows("exit 0 restored");
  await eventually(() => expect(drive.screen()).not.toMatch(/[╭│╰]/));
  drive.press("C-c");
  await drive.shows(/exit \d+ restored/);
}, 300_000);

test("the drive's panel leaves nothing behind as it shrinks, and tells of a freeze", async (context) => {
  const factory = await createFactory({
    script: `case $FLYWHEEL_TASK in asks) echo "QUESTION: Which?" ;; *) ${pauseAt("work")}; ${WRITE} ;; esac`,
  });
  for (const id of ["a", "b", "asks"]) factory.addBrief(id);
  const drive = terminalsOf(factory, context)("drive");
  const panel = () =>
    drive
      .screen()
      .match(/^[╭│╰]/gm)
      ?.join("");
  drive.run("drive --watch");
  await drive.shows(/asks +blocked[\s\S]*a +running[\s\S]*b +running/);
  resume(factory, "work");
  await drive.shows("landed 2 of 3");
  await eventually(() => expect(panel()).toBe("╭││╰"));

  await factory.flywheel("suspend", "--session", "lead", "--reason", "Lunch");
  await drive.shows(/flywheel drive · landed 2 of 3 · FROZEN/);
  drive.resize(60, 24);
  await drive.shows(/^╰.{58}╯$/m);
  await eventually(() =>
    expect(
      drive
        .screen()
        .match(/[╭╮╰╯]/g)
        ?.join(""),
    ).toBe("╭╮╰╯"),
  );
  drive.press("C-c");
  await drive.shows(/exit \d+ restored/);
  expect(drive.screen()).not.toMatch(/[╭│╰─╯]/);
}, 300_000);

test("however the view ends, the terminal is as it was", async (context) => {
  const factory = await createFactory();
  const view = terminalsOf(factory, context)("view");
  for (const [ending, code] of Object.entries({ "C-c": 0, SIGTERM: 130, SIGHUP: 130, SIGQUIT: 131 })) {
    view.run("factory");
    await view.shows("No units yet");
    expect(view.modes()).toBe("1 0 0");
    if (ending.startsWith("SIG")) process.kill(view.pid(), ending);
    else view.press(ending);
    await view.shows(`exit ${code} restored`);
    expect(view.modes(), ending).toBe("0 1 1");
    view.press("C-l");
    await eventually(() => expect(view.screen()).not.toContain("exit"));
  }

  factory.write({ "../crash.cjs": 'process.on("SIGUSR2", () => { throw new Error("a plugin broke"); });' });
  view.press("export NODE_OPTIONS=--require=../crash.cjs", "Enter");
  view.run("factory");
  await view.shows("No units yet");
  process.kill(view.pid(), "SIGUSR2");
  await view.shows(/a plugin broke[\s\S]*exit [1-9]\d* restored/);
  expect(view.modes()).toBe("0 1 1");
}, 300_000);

test("a ledger that goes while the view is open is told of, and --plain keeps itself up to date", async (context) => {
  const factory = await createFactory();
  const [view, plain] = ["view", "plain"].map(terminalsOf(factory, context));
  view.run("factory --interval 200ms");
  plain.run("factory --plain --interval 200ms");
  await plain.shows(/State: +idle/);
  await factory.flywheel("suspend", "--session", "lead", "--reason", "Lunch");
  for (const each of [view, plain]) await each.shows(/State: +FROZEN/);
  plain.press("C-c");
  await plain.shows("exit 0 restored");

  renameSync(factory.ledger, `${factory.ledger}.away`);
  await view.shows("Out of date:");
  view.press(":t", "Enter", "?");
  await view.shows("Help(");
  renameSync(`${factory.ledger}.away`, factory.ledger);
  await eventually(() => expect(view.screen()).not.toContain("Out of date:"));
});
