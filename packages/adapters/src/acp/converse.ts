import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { Readable } from "node:stream";
import { type AnyMessage, client, RequestError, type RequestPermissionRequest } from "@agentclientprotocol/sdk";
import type { Request } from "../contract/adapter.js";
import type { AgentProcess } from "../contract/host.js";
import { instructionsIn } from "../settings/instructions.js";
import { table } from "../settings/user-settings.js";
import type { Emit } from "../streams/emitted.js";
import { limitIn } from "../streams/failure.js";
import { jsonLines } from "../streams/json-lines.js";
import { endingOfError } from "./ending.js";
import { openSession } from "./open-session.js";
import type { AcpOptions } from "./options.js";
import { AcpTranslator } from "./translate.js";

const READING_KINDS = new Set(["read", "search", "think"]);
const EXIT_WAIT_MS = 2000;

/** One prompt for a running agent. */
export interface Dialogue {
  readonly request: Request;
  readonly options: AcpOptions;
  readonly agent: AgentProcess;
  readonly signal: AbortSignal;
  readonly emit: Emit;
}

/** Each agent looks for instructions under a name of its own, so a new session is handed the project's. */
async function promptOf({ prompt, dir, resume }: Request) {
  const path = resume ? undefined : instructionsIn(dir);
  const instructions = path
    ? [`<instructions>\n${basename(path)}:\n\n${await readFile(path, "utf8")}\n</instructions>\n`]
    : [];
  return [...instructions, prompt].map((text) => ({ type: "text" as const, text }));
}

/** Holds the whole dialogue with an agent, and then closes its stdin, which ends it. */
export async function converse({ request, options, agent, signal, emit }: Dialogue): Promise<void> {
  // Unset until the prompt is sent: what comes before is the history that `session/load` plays back.
  let translator: AcpTranslator | undefined;

  /** Updates are read here and not by the SDK, which would neither wait for the reader nor skip unknown kinds. */
  async function* incoming() {
    for await (const message of jsonLines(agent.stdout)) {
      if (message.method === "session/update") await emit(translator?.update(table(message.params).update) ?? []);
      else if (message.jsonrpc === "2.0") yield message;
    }
  }

  async function permit({ toolCall, options }: RequestPermissionRequest) {
    const wanted = request.role === "worker" || READING_KINDS.has(toolCall.kind ?? "") ? "allow" : "reject";
    const option = [`${wanted}_once`, `${wanted}_always`].flatMap((kind) =>
      options.filter((each) => each.kind === kind),
    )[0];
    await emit(translator?.permission(toolCall, wanted === "allow" && option !== undefined) ?? []);
    return {
      outcome: option ? { outcome: "selected" as const, optionId: option.optionId } : { outcome: "cancelled" as const },
    };
  }

  const connection = client({ name: "flywheel" })
    .onRequest("session/request_permission", ({ params }) => permit(params))
    .connect({
      readable: Readable.toWeb(Readable.from(incoming())) as ReadableStream<AnyMessage>,
      writable: new WritableStream({ write: (message) => void agent.stdin.write(`${JSON.stringify(message)}\n`) }),
    });

  try {
    const sessionId = await openSession(connection.agent, request, options);
    if (typeof sessionId !== "string") return void (await emit([{ kind: "end", ...sessionId }]));
    const prompt = await promptOf(request);
    translator = new AcpTranslator(sessionId, request.resume);
    await emit([translator.opened()]);
    // After a bare SIGTERM, Gemini CLI asks the model once more.
    signal.addEventListener("abort", () => connection.agent.notify("session/cancel", { sessionId }).catch(() => {}));
    await emit(translator.answer(await connection.agent.request("session/prompt", { sessionId, prompt })));
  } catch (error) {
    if (error instanceof RequestError) {
      const ending = endingOfError(error);
      if (ending.reason === "rate-limited") await emit([{ kind: "limit", resetAt: limitIn(error.message).resetAt }]);
      await emit([{ kind: "end", ...ending }]);
    } else if (connection.signal.aborted) {
      // The agent has gone, and its exit status and stderr say more than the SDK can.
      await agent.exit;
    } else throw error;
  } finally {
    agent.stdin.end();
    // Gemini CLI stays for as long as one of its MCP servers does.
    const timer = setTimeout(() => agent.dismiss?.(), EXIT_WAIT_MS).unref();
    void agent.exit.then(() => clearTimeout(timer));
  }
}
