import { z } from "zod";
import type { Session } from "../contract/adapter.js";
import type { Observation, Usage } from "../contract/observation.js";
import { limitIn } from "../streams/failure.js";
import { count, maybe, text } from "../streams/fields.js";
import type { Translation } from "../streams/translator.js";
import { endingOfError, endingOfStop } from "./ending.js";

/** Gemini CLI's notice of a retry. It comes as a thought, but it starts each thought of the model with `**`. */
const RETRY = /^\[Retry \d+\/\d+\] (.*)\. Retrying in \d+s\.\.\.$/s;
const WRITING_KINDS = new Set(["edit", "delete", "move"]);

const toolCall = z.object({
  toolCallId: z.string(),
  kind: text,
  title: text,
  status: text,
  locations: maybe(z.array(z.object({ path: z.string() }))),
  rawInput: maybe(z.object({ command: text })),
});

const sessionUpdate = z.discriminatedUnion("sessionUpdate", [
  z.object({
    sessionUpdate: z.literal(["agent_message_chunk", "agent_thought_chunk"]),
    messageId: text,
    content: z.object({ text: z.string() }),
  }),
  toolCall.extend({ sessionUpdate: z.literal(["tool_call", "tool_call_update"]) }),
  z.object({
    sessionUpdate: z.literal("usage_update"),
    cost: z.object({ amount: z.number().positive(), currency: z.literal("USD") }),
  }),
]);

const tokens = z
  .object({
    ...{ inputTokens: count, outputTokens: count, thoughtTokens: count, totalTokens: count },
    ...{ cachedReadTokens: count, cachedWriteTokens: count },
  })
  .transform(({ inputTokens, outputTokens: output, thoughtTokens: reasoning, totalTokens, ...cached }) => {
    const cache = { cache_read: cached.cachedReadTokens, cache_write: cached.cachedWriteTokens };
    const inCache = cache.cache_read + cache.cache_write;
    // Agents differ on whether input takes in the cache. If it does not, the total has room for both.
    const apart = totalTokens >= inputTokens + inCache + output;
    return { input: apart ? inputTokens : Math.max(0, inputTokens - inCache), output, reasoning, ...cache };
  });

/** A session's state is its cost as far as it has been reported, since an agent gives that of all its runs. */
const state = z.object({ cost: z.number() });

type Tool = Extract<Observation, { kind: "tool" }>;

/** Reads what an agent sends about one prompt. */
export class AcpTranslator {
  readonly #open = new Map<string, Tool>();
  readonly #costBefore: number | undefined;
  #spent: Usage = {};
  #replying = false;
  #message: string | undefined;

  constructor(
    private readonly session: string,
    resume: Session | undefined,
  ) {
    this.#costBefore = resume ? state.safeParse(resume.state).data?.cost : 0;
  }

  opened(cost = this.#costBefore): Observation {
    return { kind: "session", session: this.session, state: cost === undefined ? undefined : { cost } };
  }

  *update(raw: unknown): Iterable<Translation> {
    const update = sessionUpdate.safeParse(raw).data;
    switch (update?.sessionUpdate) {
      case "agent_message_chunk": {
        const message = update.messageId ?? "";
        yield* this.#reply();
        yield { kind: "text", text: update.content.text, continues: message === this.#message };
        this.#message = message;
        break;
      }
      case "agent_thought_chunk":
        yield* this.#retry(RETRY.exec(update.content.text)?.[1]);
        break;
      case "tool_call":
      case "tool_call_update":
        if (update.sessionUpdate === "tool_call" || this.#open.has(update.toolCallId)) yield* this.#tool(update);
        break;
      case "usage_update":
        yield this.opened(update.cost.amount);
        if (this.#costBefore === undefined) break;
        // A total that went down was started afresh.
        yield this.#spend({
          cost: update.cost.amount - (update.cost.amount < this.#costBefore ? 0 : this.#costBefore),
        });
    }
  }

  /** A request for permission may be the first that is heard of a call. */
  *permission(raw: unknown, allowed: boolean): Iterable<Observation> {
    const call = toolCall.parse(raw);
    yield* this.#tool(call);
    const tool = this.#open.get(call.toolCallId);
    if (!allowed) yield { kind: "denied", id: call.toolCallId, write: tool?.writes ? tool.path : undefined };
  }

  *answer({ stopReason, usage }: { readonly stopReason: string; readonly usage?: unknown }): Iterable<Observation> {
    yield this.#spend({ tokens: tokens.safeParse(usage).data });
    yield { kind: "end", ...endingOfStop(stopReason) };
  }

  #spend(more: Usage): Observation {
    this.#spent = { ...this.#spent, ...more };
    return { kind: "usage", ...this.#spent };
  }

  /** Replies are not marked, so one is taken to begin with the first news after a tool has ended. */
  *#reply(): Iterable<Observation> {
    if (!this.#replying) yield { kind: "step" };
    this.#replying = true;
  }

  *#retry(error: string | undefined): Iterable<Translation> {
    if (!error) return;
    const ending = endingOfError({ code: Number(/"code\\?": ?(\d{3})\b/.exec(error)?.[1]), message: error });
    if (ending.reason === "rate-limited") yield { kind: "limit", resetAt: limitIn(error).resetAt };
    // It would go on for minutes. The host retries later, and knows of the other workers.
    if (ending.reason === "rate-limited" || ending.cause) yield { kind: "end", now: true, ...ending };
  }

  *#tool(call: z.infer<typeof toolCall>): Iterable<Observation> {
    const { toolCallId: id, kind, title, status, locations, rawInput } = call;
    const known = this.#open.get(id);
    const name = kind ?? known?.name ?? "other";
    const shell = name === "execute";
    const command = shell ? (rawInput?.command ?? known?.command ?? title) : undefined;
    const path = shell ? undefined : (locations?.[0]?.path ?? known?.path);
    const tool: Tool = { kind: "tool", id, name, command, path, writes: WRITING_KINDS.has(name) };
    if (!known) yield* this.#reply();
    // Some agents give the arguments only in a later update.
    if (!known || known.command !== command || known.path !== path) yield tool;
    this.#open.set(id, tool);
    this.#message = undefined;
    if (status !== "completed" && status !== "failed") return;
    this.#open.delete(id);
    this.#replying = this.#open.size > 0;
    yield { kind: "tool-end", id };
  }
}
