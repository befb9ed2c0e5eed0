import { CLI, createFactory, eventually, tempDir } from "@flywheel-factory/testing";
import { linkProgram } from "@flywheel-factory/testing/programs";
import { execaSync } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { pauseAt, reached, resume, WRITE } from "./drive-kit.js";

const HOSTILE = "#(touch ran) #{pane_id} $(id) ;";
const HOLD = JSON.stringify({
  premises: [{ claim: "c", status: "broken", evidence: "e" }],
  ...{ leverage: "", ideal: "", decision: "hold", summary: "Write the file", contract: "Write it" },
  alternatives: Array(2).fill({ summary: "s", effort: "S", risk: "low", tradeoff: "" }),
});
const SCRIPT = `if [ $FLYWHEEL_ROLE = director ]; then echo '${HOLD}'; exit; fi
  printf '\\033]2;taken\\007%s\\n' '${HOSTILE}'
  [ $FLYWHEEL_TASK.$FLYWHEEL_ATTEMPT = redo.r1 ] && { echo wrong > redo.txt; exit; }
  ${pauseAt("work")}; ${WRITE}`;

/** A factory whose tmux servers are private to the test, and end with it. */
async function withTmux() {
  const factory = await createFactory({ name: "my shop.v2 #S", script: SCRIPT, env: { TMUX_TMPDIR: tempDir() } });
  const server = (name) => {
    const run = (args, reject) =>
      execaSync("tmux", ["-L", name, ...args], { env: factory.env, extendEnv: false, cwd: factory.dir, reject }).stdout;
    onTestFinished(() => void run(["kill-server"], false));
    return (...args) => run(args, true);
  };
  const tmux = server("default");
  const panes = () =>
    tmux("list-panes", "-a", "-f", "#{@flywheel}", "-F", "#{pane_left} #{pane_title} #{pane_id} #{session_name}")
      .split("\n")
      .map((line) => line.split(" "))
      .sort(([a], [b]) => a - b)
      .map(([, title, id, session]) => ({ title, id, session, text: tmux("capture-pane", "-pJ", "-S-", "-t", id) }));
  return { ...factory, server, tmux, panes };
}
const showing = (title, text) => ({ title, text: expect.stringContaining(text) });

test("with no terminal, three live panes open in a session of their own, and closing them harms nothing", async (context) => {
  const factory = await withTmux();
  const { flywheel, addBrief, events, tmux, panes } = factory;
  addBrief("redo", { gate: "grep done redo.txt" });
  expect(await flywheel("drive", "--tmux")).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("needs tmux"),
  });
  expect(events("planned")).toEqual([]);

  linkProgram(context, factory.env, "tmux");
  const drive = flywheel("drive", "--tmux", "--flywheel", "on-fail");
  await reached(factory, "work");
  await eventually(() =>
    expect(panes()).toMatchObject([
      showing("director", "direction: hold: Write the file"),
      showing("worker", `redo> ${HOSTILE}`),
      showing("verifier", "redo gate 1: failed"),
    ]),
  );
  const [{ session }] = panes();
  tmux("kill-session", "-t", session);
  resume(factory, "work");
  expect(await drive).toMatchObject({ exitCode: 0, stderr: expect.stringContaining(`tmux attach -t ${session}`) });

  await flywheel("drive", "--tmux", "--flywheel", "on-fail");
  addBrief("b");
  await flywheel("drive", "--tmux");
  await eventually(() =>
    expect(panes()).toMatchObject([showing("worker", "b r1"), showing("verifier", "landed 1 of 1")]),
  );
});

test("inside tmux they open in the current session, and on a terminal outside it they take the screen", async (context) => {
  const factory = await withTmux();
  const { addBrief, server, tmux, panes } = factory;
  linkProgram(context, factory.env, "tmux");
  const drive = (before) => ["bash", "-c", `${before} node "$0" drive --tmux; echo "exit $?"; sleep 600`, CLI];
  const screen = (on) => on("capture-pane", "-p", "-t", "mine:0");

  addBrief("a");
  const terminal = server("terminal");
  terminal("new-session", "-d", "-s", "mine", "-x", "160", "-y", "50", ...drive("env -u TMUX -u TMUX_PANE"));
  await eventually(() => expect(screen(terminal)).toMatch(/worker.*verifier.*a r1 dispatched/s));
  resume(factory, "work");
  await eventually(() => expect(screen(terminal)).toMatch(/target {2}main.*landed 1 of 1.*exit 0/s));

  addBrief("b");
  tmux("new-session", "-d", "-s", "mine", "-x", "160", "-y", "50", ...drive(""));
  await eventually(() => expect(screen(tmux)).toContain("exit 0"));
  await eventually(() =>
    expect(panes()).toMatchObject([{ ...showing("worker", "b r1"), session: "mine" }, showing("verifier", "b landed")]),
  );
});
