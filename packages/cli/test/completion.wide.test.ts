import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, cliIn, createRepo, eventually, tempDir } from "@flywheel-factory/testing";
import { linkProgram } from "@flywheel-factory/testing/programs";
import { execaSync } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { plannedFactory } from "./planned-factory.js";

const SHELLS = {
  "bash, from its rc file": ["bash --norc", "flywheel completion bash > ~/rc; . ~/rc"],
  "zsh, from its rc file": ["zsh -f", "autoload -U compinit; compinit -u; flywheel completion zsh > ~/rc; . ~/rc"],
  "zsh, from fpath": ["zsh -f", "flywheel completion zsh > ~/_flywheel; fpath+=~; autoload -U compinit; compinit -u"],
};

test.for(Object.keys(SHELLS))("Tab completes in %s", async (name, context) => {
  const [shell, load] = SHELLS[name];
  const { env, dir } = await plannedFactory(["slugify"]);
  for (const program of ["tmux", "zsh"]) linkProgram(context, env, program);
  symlinkSync(CLI, join(env.PATH, "flywheel"));
  writeFileSync(join(dir, "notes.md"), "");
  const socket = join(tempDir(), "socket");
  const tmux = (...args) => execaSync("tmux", ["-S", socket, ...args], { env, extendEnv: false, cwd: dir }).stdout;
  tmux("new-session", "-d", "-x", "200", shell);
  onTestFinished(() => void tmux("kill-server"));
  const shows = (text) => eventually(() => expect(tmux("capture-pane", "-p")).toContain(text));
  tmux("send-keys", `${load}; echo lo''aded`, "Enter");
  await shows("loaded");

  for (const [typed, completed] of [
    ["config se", "config set"],
    ["drive --flywheel=on", "drive --flywheel=on-fail"],
    ["explain --json sl", "explain --json slugify"],
    ["lint not", "lint notes.md"],
  ]) {
    tmux("send-keys", "C-u", `flywheel ${typed}`, "Tab");
    await shows(`flywheel ${completed}`);
  }
});

test("the answers follow the commands' own declarations", async () => {
  const { start, dir } = await plannedFactory(["a", "b"]);
  const answer = async (words, cwd = dir) => {
    const { stdout } = await start(["completion", "bash", "--answer"], { cwd, input: `${words.join("\0")}\0` });
    return stdout.match(/^[^\t]+/gm) ?? [];
  };
  expect(await answer(["che"])).toEqual(["checkpoint"]);
  expect(await answer(["upgrade", "-"])).toEqual(expect.arrayContaining(["--check", "--dir", "--json", "--help"]));
  expect(await answer(["completion", "--a"])).toEqual([]);
  expect(await answer(["review", ""])).toEqual(["calibrate", "a", "b"]);
  expect(await answer(["wait", "a", "--timeout", "1s", ""])).toEqual(["a", "b"]);
  expect(await answer(["drive", "--flywheel", "="])).toEqual(["off", "on-fail"]);
  const { outside } = cliIn(createRepo());
  expect(await answer(["log", "--dir", dir, "--task", ""], outside)).toEqual(["a", "b"]);
  expect(await answer(["explain", ""], outside)).toEqual([]);
});
