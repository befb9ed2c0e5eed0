import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { WorkcellError } from "../error.js";
import { notingRefusals } from "../sandbox/network.js";
import type { Exit } from "./exit.js";
import { headAndTail } from "./head-and-tail.js";
import { openOutputPipe } from "./output-pipe.js";
import { type SpawnRequest, startProcessTree } from "./process-tree.js";

/** A script to run under supervision. */
export interface ShellRequest extends Omit<SpawnRequest, "command" | "args"> {
  readonly script: string;
  /** Receives stdout and stderr, in the order written: of more than 12 MiB, the start and the end. An earlier file there is replaced. */
  readonly logPath: string;
  readonly timeoutMs?: number;
}

/** How a script ended. One that traps TERM can exit 0 and still have `timedOut`. */
export interface ShellResult {
  readonly exit: Exit;
  readonly timedOut: boolean;
  readonly durationMs: number;
  /** How many bytes the middle of its log lacks, if any. */
  readonly leftOut?: number;
  /** The hosts that its sandbox kept it from, if there were any. */
  readonly refusedHosts?: readonly string[];
}

/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Runs a bash script with no input, and streams its output to the log. Throws if the log cannot be written. */
export async function runShell({ script, logPath, timeoutMs, ...request }: ShellRequest): Promise<ShellResult> {
  mkdirSync(dirname(logPath), { recursive: true });
  const log = openSync(logPath, "w");
  const started = performance.now();
  let timedOut = false;
  let timer: NodeJS.Timeout | undefined;
  try {
    const { sandbox, refused } = notingRefusals(request.sandbox);
    const { tree, output } = startWithOneOutput({ ...request, sandbox, command: "bash", args: ["-c", "--", script] });
    const expire = () => {
      timedOut = true;
      tree.stop();
    };
    if (timeoutMs !== undefined) timer = setTimeout(expire, Math.min(timeoutMs, LONGEST_TIMER_MS));
    tree.leader.once("exit", () => clearTimeout(timer));
    let leftOut: number;
    try {
      const capped = headAndTail((bytes) => writeFileSync(log, bytes));
      for await (const chunk of output) capped.write(chunk);
      leftOut = capped.end();
    } catch (error) {
      tree.stop();
      await tree.exit;
      throw new WorkcellError(
        "cell",
        `cannot write ${logPath}: ${(error as Error).message}`,
        "free some space on its disk",
      );
    }
    const exit = await tree.exit;
    const durationMs = Math.round(performance.now() - started);
    return {
      exit,
      timedOut,
      durationMs,
      ...(leftOut > 0 && { leftOut }),
      ...(refused.size > 0 && { refusedHosts: [...refused] }),
    };
  } finally {
    closeSync(log);
  }
}

function startWithOneOutput(request: SpawnRequest) {
  const pipe = openOutputPipe();
  try {
    const tree = startProcessTree(request, ["ignore", pipe.fd, pipe.fd]);
    return { tree, output: pipe.read(tree.exit) };
  } catch (error) {
    pipe.close();
    throw error;
  }
}
