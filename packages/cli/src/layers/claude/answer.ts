import { appendFileSync } from "node:fs";
import type { FactoryRecord } from "@flywheel-factory/controller/record";
import { plain } from "@flywheel-factory/tui";
import { quote } from "shlex";
import { openOutside } from "../open-outside.js";
import { unjudgedLine } from "../unjudged-line.js";

type Answer = { readonly decision: "block"; readonly reason: string } | { readonly systemMessage: string };

const MOST_LISTED = 20;
/** The ledger can be pushed, and masking misses a secret of no known form, so it takes no other command of a session. */
const RUNS_FLYWHEEL = /(?:^|[\s;&|(`/])(?:flywheel|cli\/bin\/run\.js)["']?(?:[ \t]+[a-z-]|[ \t]*$)/m;

const textOf = (value: unknown) => (typeof value === "string" && value ? value : undefined);

function parseInput(input: string): Readonly<Record<string, unknown>> {
  try {
    return Object(JSON.parse(input));
  } catch {
    const fix = "this command is for Claude Code to run; flywheel gate makes the same check";
    throw Object.assign(new Error("standard input is not a hook's JSON"), { fix });
  }
}

/** A session is sent back once. If it then stops again it may, and the person is told what it left. */
async function answerStop(record: FactoryRecord, wasSentBack: boolean): Promise<Answer | undefined> {
  const left = (await record.unjudged()).filter(({ busy }) => !busy);
  if (left.length === 0) return undefined;
  const lines = left.slice(0, MOST_LISTED).map((unit) => plain(unjudgedLine(unit)));
  if (left.length > MOST_LISTED) lines.push(`and ${left.length - MOST_LISTED} more, which flywheel gate lists`);
  if (wasSentBack) return { systemMessage: ["flywheel: work is still unjudged", ...lines].join("\n") };
  const order = "flywheel: this work has had no verdict. See to it before you stop, or tell the user why you cannot.";
  return { decision: "block", reason: [order, ...lines].join("\n") };
}

/** Acts on one event of a Claude Code session, and returns what to tell Claude Code. */
export async function answerClaude(dir: string, input: string, env: NodeJS.ProcessEnv): Promise<Answer | undefined> {
  const { hook_event_name: event, session_id, tool_input, source, reason, stop_hook_active } = parseInput(input);
  const command = textOf(Object(tool_input).command) ?? "";
  if (event === "PreToolUse" && !RUNS_FLYWHEEL.test(command)) return undefined;
  const record = await openOutside(dir);
  if (!record) return undefined;
  // Only a plain "no" sends a session back, so a Claude Code that stopped saying could not be kept going for ever.
  if (event === "Stop") return answerStop(record, stop_hook_active !== false);

  const session = textOf(env.FLYWHEEL_SESSION) ?? textOf(session_id);
  if (!session) return undefined;
  if (event === "PreToolUse") await record.logSession({ kind: "session_command", session, note: command });
  if (event === "SessionEnd") await record.logSession({ kind: "session_end", session, note: textOf(reason) });
  if (event === "SessionStart") {
    // Its commands then sign with the same name, and one trace shows them all.
    if (env.CLAUDE_ENV_FILE) appendFileSync(env.CLAUDE_ENV_FILE, `export FLYWHEEL_SESSION=${quote(session)}\n`);
    await record.logSession({ kind: "session_start", session, note: textOf(source) });
  }
  return undefined;
}
