import { appendFileSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Action } from "@flywheel-factory/controller";
import type { Kind, LedgerEvent } from "@flywheel-factory/ledger";
import { eventLines, plain } from "@flywheel-factory/tui";
import { openWindow } from "./tmux.js";

type Role = "director" | "worker" | "verifier";

const KINDS: Readonly<Record<Exclude<Role, "verifier">, readonly Kind[]>> = {
  director: ["planned", "directed", "guarded"],
  worker: ["worktree_setup", "dispatched", "started", "worker_plan", "report", "finished", "lost", "signal", "paused"],
};

const MOST_BYTES = 8 * 2 ** 20;

function roleOf(event: LedgerEvent): Role {
  if (event.kind === "asked") return event.role === "inspector" ? "verifier" : "director";
  if (KINDS.director.includes(event.kind)) return "director";
  return KINDS.worker.includes(event.kind) ? "worker" : "verifier";
}

/** Opens a drive's panes. They only follow files, so closing them cannot touch the drive. */
export async function openPanes(root: string, directed: boolean) {
  const roles: Role[] = directed ? ["director", "worker", "verifier"] : ["worker", "verifier"];
  const folder = join(root, ".flywheel", "runs", "panes");
  const pathOf = (role: Role) => join(folder, `${role}.log`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const role of roles) writeFileSync(pathOf(role), "");
  const session = await openWindow(
    root,
    roles.map((role) => ({ title: role, path: pathOf(role) })),
  );

  function write(role: Role, lines: readonly string[]): void {
    try {
      const path = pathOf(roles.includes(role) ? role : "worker");
      // The pane has shown what is there, and goes on from the start of a file that was emptied.
      if (statSync(path).size > MOST_BYTES) writeFileSync(path, "");
      appendFileSync(path, lines.map((line) => `${plain(line)}\n`).join(""));
    } catch {
      // A pane that cannot be written is no reason to stop the work.
    }
  }
  return {
    /** The session to attach to, unless the panes are in the current one. */
    session,
    event: (event: LedgerEvent) => write(roleOf(event), eventLines(event)),
    planning: (line: string) => write("director", [`planner> ${line}`]),
    activity: ({ kind, task }: Action, line: string) =>
      write(kind === "DIRECT" ? "director" : kind === "DISPATCH" ? "worker" : "verifier", [`${task}> ${line}`]),
    end(summary: readonly string[]): void {
      write("verifier", summary);
      for (const role of roles) write(role, ["", "the drive has ended; Ctrl-C closes this pane"]);
    },
  };
}

export type Panes = Awaited<ReturnType<typeof openPanes>>;
