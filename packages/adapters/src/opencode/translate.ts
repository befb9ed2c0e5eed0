import { z } from "zod";
import type { Request } from "../contract/adapter.js";
import type { Ending, Observation, Usage } from "../contract/observation.js";
import { addUsage } from "../streams/add-usage.js";
import { CUT_OFF, contextFull, keyRefused, limitIn, requestFailed, sessionLost } from "../streams/failure.js";
import { count, maybe, price, text } from "../streams/fields.js";
import { afterSeconds } from "../streams/reset-time.js";
import type { Translation, Translator } from "../streams/translator.js";

const KEY_FIX = "run `opencode auth login`, or set a valid key for the model's provider";
const WRITING_TOOLS = new Set(["write", "edit", "apply_patch"]);
const REFUSED = /rejected permission|specified a rule which prevents|tried to call unavailable tool/;

/** OpenCode retries only what may pass by itself. The host retries later, and knows of the other workers. */
const MAX_TRIES = 3;

const OVERFLOW = "ContextOverflowError";
const NAMED_ERRORS: Readonly<Record<string, (note: string) => Ending>> = {
  ProviderAuthError: (note) => keyRefused(note, KEY_FIX),
  [OVERFLOW]: contextFull,
};

const tokens = z
  .object({
    input: count,
    output: count,
    reasoning: count,
    cache: z.object({ read: count, write: count }).catch({ read: 0, write: 0 }),
  })
  .transform(({ cache, ...rest }) => ({ ...rest, cache_read: cache.read, cache_write: cache.write }));

const toolState = z.object({
  error: text,
  input: z.object({ command: text, filePath: text, path: text, patchText: text, error: text }).catch({}),
});

const apiError = z.object({
  message: text,
  statusCode: maybe(z.number()),
  responseBody: text,
  responseHeaders: maybe(z.object({ "retry-after": text })),
});

const opencodeEvent = z.object({
  type: z.enum(["step_start", "text", "tool_use", "step_finish", "error"]),
  sessionID: text,
  part: z
    .object({ text, tool: text, state: maybe(toolState), reason: text, cost: price, tokens: maybe(tokens) })
    .catch({}),
  error: maybe(z.object({ name: text, data: maybe(apiError) })),
});

type OpencodeEvent = z.infer<typeof opencodeEvent>;

function* toolCall(call: string, { tool: name = "tool", state }: OpencodeEvent["part"]): Iterable<Observation> {
  const { command, filePath, path: folder, patchText, error } = state?.input ?? {};
  const patched = patchText?.match(/(?<=^\*\*\* (?:(?:Add|Update|Delete) File|Move to): ).+/gm);
  const writes = WRITING_TOOLS.has(name);
  for (const [index, path] of (patched ?? [filePath ?? folder]).entries()) {
    const id = `${call}.${index}`;
    yield { kind: "tool", id, name, path, command, writes };
    if (REFUSED.test((name === "invalid" ? error : state?.error) ?? "")) {
      yield { kind: "denied", id, write: writes ? path : undefined };
    }
    yield { kind: "tool-end", id };
  }
}

function stepEnding(reason: string | undefined): Ending {
  if (reason === "stop") return { reason };
  if (reason === "length") return CUT_OFF;
  return {
    reason: "error",
    note: `the last step_finish has part.reason ${JSON.stringify(reason ?? null)}, not "stop"`,
  };
}

function* failure({ name, data = {} }: NonNullable<OpencodeEvent["error"]> = {}): Iterable<Translation> {
  const note = data.message ?? name ?? "the stream has an error line";
  const ending = NAMED_ERRORS[name ?? ""]?.(note) ?? requestFailed(data.statusCode, note, KEY_FIX);
  if (ending.reason === "rate-limited") {
    const limit = limitIn(`${note}\n${data.responseBody ?? ""}`);
    yield {
      kind: "limit",
      ...limit,
      resetAt: limit.resetAt ?? afterSeconds(Number(data.responseHeaders?.["retry-after"])),
    };
  }
  // It would shorten the session and try again, without end if that is no help, and exit 1 even if it is.
  yield { kind: "end", ...ending, ...(name === OVERFLOW && { now: true }) };
}

/** The message in a field of a line of OpenCode's log, without the name of its class. */
const logged = (line: string, field: string): string =>
  RegExp(` ${field}="(?:\\w+: )?((?:[^"\\\\]|\\\\.)*)`).exec(line)?.[1]?.replaceAll('\\"', '"') ?? "";

/** Reads one run in OpenCode's format, which has no closing line: any error decides, or else the last step. */
export function translateOpencode({ dir }: Partial<Request> = {}): Translator {
  let session: string | undefined;
  let spent: Usage = {};
  let calls = 0;
  let failed = false;
  let tries = 0;
  let replying = false;
  let isExplained = false;

  function* opened(id: string | undefined): Iterable<Observation> {
    if (!id || session) return;
    session = id;
    yield { kind: "session", session, state: dir && { dir } };
  }

  function* translate(line: unknown): Iterable<Translation> {
    const event = opencodeEvent.safeParse(line).data;
    if (!event) return;
    const { type, part } = event;
    yield* opened(event.sessionID);
    // The end of a step comes only after its tool's, and a recording that is written by hand may have no start.
    if (type === "step_start" || (type === "step_finish" && !replying)) yield { kind: "step" };
    if (type.startsWith("step_")) replying = type === "step_start";
    if (type === "text" && part.text) yield { kind: "text", text: part.text };
    if (type === "tool_use") yield* toolCall(`call-${++calls}`, part);
    if (type === "step_finish") {
      tries = 0;
      spent = addUsage(spent, part);
      yield { kind: "usage", ...spent };
      if (!failed) yield { kind: "end", ...stepEnding(part.reason) };
    }
    if (type === "error") {
      failed = true;
      if (!(isExplained && event.error?.name === "UnknownError")) yield* failure(event.error);
    }
  }

  /** OpenCode sleeps through a limit with nothing on stdout. Its log has the provider's words, but not the status. */
  function* stderr(line: string): Iterable<Translation> {
    if (!session && /^Error: Session not found/.test(line)) yield { kind: "end", ...sessionLost(line) };
    // Of its own failures, such as a model that it does not know, stdout says only that a server has failed.
    if (/^timestamp=\S+ level=ERROR \S+ message=failed ref=/.test(line)) {
      isExplained = true;
      yield { kind: "end", ...requestFailed(undefined, logged(line, "error"), KEY_FIX) };
    }
    if (!/^timestamp=\S+ level=ERROR \S+ message="stream error" .* small=false /.test(line)) return;
    if (line.includes(" mode=primary ")) yield* opened(/ session\.id=(\S+)/.exec(line)?.[1]);
    const note = logged(line, "error.error");
    const ending = requestFailed(undefined, note, KEY_FIX);
    if (ending.reason === "rate-limited") {
      yield { kind: "limit", ...limitIn(note) };
      yield { kind: "end", now: true, ...ending };
    } else if (++tries === MAX_TRIES) yield { kind: "end", now: true, reason: "error", cause: "provider", note };
  }

  return Object.assign(translate, { stderr });
}
