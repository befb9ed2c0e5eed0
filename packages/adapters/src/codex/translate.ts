import { z } from "zod";
import type { Request } from "../contract/adapter.js";
import type { Ending, Observation, Tokens } from "../contract/observation.js";
import { CUT_OFF, keyRefused, limitIn, requestFailed, sessionLost } from "../streams/failure.js";
import { count, maybe, text } from "../streams/fields.js";
import type { Translation, Translator } from "../streams/translator.js";

const KEY_FIX =
  'run `codex login` with cli_auth_credentials_store left at "file", or set a valid CODEX_API_KEY or the key variable of your provider';
const TOOLS = new Set(["command_execution", "file_change", "mcp_tool_call", "web_search", "collab_tool_call"]);

/** What a thread has used in all its runs. Input takes in the cache, and output the reasoning. */
const totals = z.object({
  input_tokens: count,
  cached_input_tokens: count,
  cache_write_input_tokens: count,
  output_tokens: count,
  reasoning_output_tokens: count,
});
type Totals = z.infer<typeof totals>;

const item = z.object({
  id: z.string().catch(""),
  type: z.string(),
  text,
  command: text,
  tool: text,
  status: text,
  changes: maybe(z.array(z.object({ path: z.string() }))),
});

const codexEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("thread.started"), thread_id: z.string() }),
  z.object({ type: z.literal(["item.started", "item.completed"]), item }),
  z.object({ type: z.literal("turn.completed"), usage: maybe(totals) }),
  z.object({ type: z.literal("turn.failed"), error: maybe(z.object({ message: text })) }),
  z.object({ type: z.literal("error"), message: z.string() }),
]);

function tokensSince(before: Totals, now: Totals): Tokens {
  // Totals that went down were started afresh.
  const more = (key: keyof Totals) =>
    Math.max(0, now[key] - (now.input_tokens < before.input_tokens ? 0 : before[key]));
  const cache = { cache_read: more("cached_input_tokens"), cache_write: more("cache_write_input_tokens") };
  const reasoning = more("reasoning_output_tokens");
  return {
    input: Math.max(0, more("input_tokens") - cache.cache_read - cache.cache_write),
    output: Math.max(0, more("output_tokens") - reasoning),
    reasoning,
    ...cache,
  };
}

/** Codex has no error codes, only messages. */
function endingOf(message: string): Ending {
  if (message.includes("reason: max_output_tokens")) return CUT_OFF;
  if (/^Missing environment variable|sign in again/.test(message)) return keyRefused(message, KEY_FIX);
  return requestFailed(Number(/\bstatus:? (\d{3})\b/.exec(message)?.[1]) || undefined, message, KEY_FIX);
}

function* toolCalls(
  { id, type, tool, command, changes, status }: z.infer<typeof item>,
  begins: boolean,
  ends: boolean,
): Iterable<Observation> {
  const calls = changes?.map(({ path }, index) => ({ id: `${id}.${index}`, path })) ?? [{ id, path: undefined }];
  for (const { id, path } of calls) {
    if (begins) yield { kind: "tool", id, name: tool ?? type, command, path, writes: path !== undefined };
    if (status === "declined") yield { kind: "denied", id, write: path };
    if (ends) yield { kind: "tool-end", id };
  }
}

/**
 * Reads one run of `codex exec --json`. The session's state is the thread's totals as far as they have been reported.
 * A run that fails reports none and hands the state on, so the next run to complete counts its tokens.
 */
export function translateCodex({ resume, env }: Partial<Request>): Translator {
  let session = "";
  let reported: Totals | undefined;
  let spoke = false;
  const open = new Set<string>();

  function* translate(line: unknown): Iterable<Translation> {
    const event = codexEvent.safeParse(line).data;
    switch (event?.type) {
      case "thread.started":
        session = event.thread_id;
        reported = totals.safeParse(session === resume?.session ? resume.state : {}).data;
        yield { kind: "session", session, state: reported };
        break;
      case "item.started":
      case "item.completed": {
        const { item } = event;
        const ends = event.type === "item.completed";
        if (item.type === "agent_message" && ends) {
          spoke = true;
          yield* [{ kind: "step" }, { kind: "text", text: item.text ?? "" }] as const;
        }
        if (!TOOLS.has(item.type)) break;
        const begins = !open.delete(item.id);
        // Replies are not marked. A call that follows a message, or joins open calls, is taken for the same one.
        if (begins && !spoke && open.size === 0) yield { kind: "step" };
        if (!ends) open.add(item.id);
        spoke = false;
        yield* toolCalls(item, begins, ends);
        break;
      }
      case "turn.completed":
        // With no state to subtract, the totals would count the earlier runs again.
        if (event.usage && reported) yield { kind: "usage", tokens: tokensSince(reported, event.usage) };
        if (event.usage && session) yield { kind: "session", session, state: event.usage };
        yield { kind: "end", reason: "stop" };
        break;
      case "error": {
        // It would retry a bad key, and sleep through a limit for as long as the provider says.
        const message = /^Reconnecting\.\.\. \S+ \((.*)\)$/s.exec(event.message)?.[1] ?? "";
        const ending = endingOf(message);
        if (ending.reason === "rate-limited") yield { kind: "limit", ...limitIn(message, env?.TZ) };
        if (ending.reason === "rate-limited" || ending.cause === "auth") yield { kind: "end", now: true, ...ending };
        break;
      }
      case "turn.failed": {
        const message = event.error?.message ?? "the turn failed";
        const ending = endingOf(message);
        if (ending.reason === "rate-limited") yield { kind: "limit", ...limitIn(message, env?.TZ) };
        yield { kind: "end", ...ending };
      }
    }
  }

  const stderr = (line: string): Translation[] =>
    !session && line.includes("no rollout found") ? [{ kind: "end", ...sessionLost(line) }] : [];
  return Object.assign(translate, { stderr });
}
