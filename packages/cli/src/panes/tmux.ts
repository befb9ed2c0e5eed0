import { hash } from "node:crypto";
import { basename } from "node:path";
import { execa } from "execa";
import { trouble } from "../fail.js";

const TIMEOUT_MS = 10_000;
/** The window option that says which factory a window shows. */
const MARK = "@flywheel";

/** A pane that follows a file. Text reaches it only through that file, so tmux never reads any as a command. */
export interface Pane {
  readonly title: string;
  readonly path: string;
}

async function tmux(...args: string[]): Promise<string> {
  const result = await execa("tmux", args, { reject: false, stdin: "ignore", timeout: TIMEOUT_MS });
  if (!result.failed) return result.stdout;
  const [message, fix] =
    result.code === "ENOENT"
      ? ["--tmux needs tmux, which is not on PATH", "install tmux, or leave out --tmux"]
      : [`tmux ${args[0]} failed: ${result.stderr || result.shortMessage}`, "mend that, or leave out --tmux"];
  throw trouble("environment", message, fix);
}

export const requireTmux = () => tmux("-V");

/**
 * Opens a window of panes, left to right, in place of the one that this factory had. Inside tmux it is in the current
 * session; outside, in a session of the factory's own, whose name is returned.
 */
export async function openWindow(root: string, panes: readonly Pane[]): Promise<string | undefined> {
  const mark = hash("sha256", root).slice(0, 6);
  const own = process.env.TMUX ? undefined : `flywheel-${basename(root).replace(/[^\w-]+/g, "-")}-${mark}`;
  // With no server running there is nothing to list.
  const listed = await tmux("list-windows", "-a", "-F", `#{window_id} #{${MARK}} #{session_name}`).catch(() => "");
  const windows = listed.split("\n").map((line) => line.split(" "));
  const opening = !own
    ? ["new-window"]
    : windows.some(([, , session]) => session === own)
      ? ["new-window", "-t", `=${own}:`]
      : ["new-session", "-d", "-s", own, "-x", "210", "-y", "50"];

  let last: string | undefined;
  for (const { title, path } of panes) {
    const where = last ? ["split-window", "-h", "-t", last] : [...opening, "-n", "flywheel"];
    last = await tmux(...where, "-P", "-F", "#{pane_id}", "tail", "-n", "+1", "-f", path);
    const target = ["-t", last];
    await tmux(
      ...["select-pane", ...target, "-T", title, ";", "select-layout", ...target, "even-horizontal", ";"],
      ...["set-option", "-w", ...target, MARK, mark, ";", "set-option", "-w", ...target, "pane-border-status", "top"],
    );
  }
  // Only now, so that whoever is watching that session stays in it. Panes that a person has added are left alone.
  const format = "#{pane_id} #{pane_start_command}";
  for (const [window = ""] of windows.filter(([, its]) => its === mark)) {
    const old = await tmux("list-panes", "-t", window, "-F", format).catch(() => "");
    for (const [pane = "", command] of old.split("\n").map((line) => line.split(" ")))
      if (command === "tail") await tmux("kill-pane", "-t", pane).catch(() => "");
  }
  return own;
}

/** Hands this terminal to a session until it is left, or `signal` takes it back. */
export async function attach(session: string, signal: AbortSignal): Promise<void> {
  await execa("tmux", ["attach-session", "-t", `=${session}`], {
    stdio: "inherit",
    reject: false,
    cancelSignal: signal,
  });
}
