import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { rm, rmdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exitStatus, type Lock, runShell } from "@flywheel-factory/workcell";
import { seenAt } from "@flywheel-factory/workcell/internal";
import type { Gate, GateRun, Reading } from "../gate.js";
import { hashFile } from "../hash-file.js";
import { MASKED_FILE } from "./drain.js";
import { inherited } from "./environment.js";
import { watchPipes } from "./pipes.js";
import { reservePort } from "./port.js";
import { takeTurn } from "./turn.js";

/** Runs one gate in `dir`, once it is its turn, with a port and a temporary folder of its own. */
export async function runGate(dir: string, gate: Gate, run: GateRun, holds: readonly Lock[]): Promise<Reading> {
  const { turns, timeoutMs, signal, sandbox } = run;
  const logPath = join(run.logDir, `gate-${gate.id}.log`);
  const held: Lock[] = [];
  const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), "fw-")));
  let notice: Pick<Lock, "release"> | undefined;
  try {
    if (turns && !(await takeTurn(gate, turns, held, signal))) return await neverQuiet(dir, gate, run, logPath);
    const { port, lock } = await reservePort();
    held.push(lock);
    notice = run.onGate?.(gate);
    const stages = join(scratch, ".masked");
    const own = { PORT: String(port), TMPDIR: scratch, TMP: scratch, TEMP: scratch, [MASKED_FILE]: stages };
    const { exit, timedOut, ...ran } = await runShell({
      script: watchPipes(gate.command),
      cwd: dir,
      env: { ...inherited(run), ...gate.env, ...own },
      logPath,
      timeoutMs,
      signal,
      holds: [...holds, ...held],
      sandbox: sandbox && { ...sandbox, writable: [...sandbox.writable, scratch] },
    });
    // A gate that we cut short says nothing about the code.
    signal?.throwIfAborted();

    // A gate that traps TERM may exit 0 when its time is up.
    const status = exitStatus(exit) || (timedOut ? exitStatus({ signal: "SIGTERM" }) : 0);
    const masked = status === 0 && existsSync(stages);
    const rc = masked ? Number.parseInt(readFileSync(stages, "utf8"), 10) || 1 : status;
    if (masked)
      appendFileSync(logPath, `flywheel: a stage of a pipeline failed (rc=${rc}), and its last stage hid that\n`);
    const blame = rc === 0 ? ({ result: "pass" } as const) : blameFor(gate, rc, run);
    const log = { dir: seenAt(dir, sandbox), logPath, sha256: await hashFile(logPath) };
    return { ...gate, ...blame, rc, timedOut, masked, ...ran, ...log };
  } finally {
    notice?.release();
    for (const lock of held) lock.release();
    await remove(scratch);
  }
}

/** No work can mend a gate that bash cannot read, so that failure is not the code's. */
function blameFor({ command }: Gate, rc: number, { env }: GateRun): Pick<Reading, "result" | "cause" | "note" | "fix"> {
  const isUnreadable =
    rc === 2 && spawnSync("bash", ["-n", "-c", "--", command], { env, stdio: "ignore" }).status === 2;
  if (!isUnreadable) return { result: "fail", cause: "code" };
  return {
    result: "inconclusive",
    cause: "environment",
    note: "the gate's own command has a syntax error",
    fix: "correct the command in the brief",
  };
}

async function neverQuiet(dir: string, gate: Gate, { logDir }: GateRun, logPath: string): Promise<Reading> {
  const note = "it needs a quiet machine, and other gates or agents kept running";
  mkdirSync(logDir, { recursive: true });
  writeFileSync(logPath, `flywheel: not run: ${note}\n`);
  const fix = "let them finish, or raise limits.quiet_wait";
  const log = { dir, logPath, sha256: await hashFile(logPath) };
  return {
    ...gate,
    result: "inconclusive",
    cause: "environment",
    note,
    fix,
    rc: -1,
    timedOut: false,
    durationMs: 0,
    ...log,
  };
}

function remove(folder: string): Promise<void> {
  const attempt = () => rm(folder, { recursive: true, force: true });
  // Most gates leave it empty.
  return rmdir(folder)
    .catch(attempt)
    .catch(() => {
      // Tests leave read-only folders behind, and so does Go's module cache.
      spawnSync("chmod", ["-R", "u+rwX", folder]);
      return attempt();
    });
}
